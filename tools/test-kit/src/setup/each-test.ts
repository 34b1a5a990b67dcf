import { beforeEach, onTestFinished, vi } from 'vitest';

// Test files share processes. This runs after a test's own clean-up, as it is registered first.
beforeEach(() => {
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
});
