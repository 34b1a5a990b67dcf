import { beforeEach, onTestFinished, vi } from 'vitest';

// Test files share processes, so each test's mocks are undone. This hook is registered first, which
// makes it run after the test's own clean-up.
beforeEach(() => {
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });
});
