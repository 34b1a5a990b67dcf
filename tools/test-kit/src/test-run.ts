/** What the global setup shares with the processes that run tests. */
export interface TestRun {
  /** Removed when the run ends. */
  folder: string;
  postgresUrl: string;
  redisUrl: string;
  browserUrl: string;
  ffmpeg: string;
  hasS3: boolean;
}

export function shareTestRun(run: TestRun): void {
  process.env.TEST_KIT_RUN = JSON.stringify(run);
}

export function testRun(): TestRun {
  const shared = process.env.TEST_KIT_RUN;
  if (!shared)
    throw new Error("The test kit's global setup did not run: start vitest at the root.");
  return JSON.parse(shared) as TestRun;
}
