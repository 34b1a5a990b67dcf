/** What the global setup shares with the processes that run tests. */
export interface TestRun {
  /** A temporary folder, which is removed when the run ends. */
  folder: string;
  /** The path of the ffmpeg program. */
  ffmpeg: string;
  /** Where to ask for a shared server. */
  launcherUrl: string;
}

/** Passes the run's details to the test processes, which inherit this environment. */
export function shareTestRun(run: TestRun): void {
  process.env.TEST_KIT_RUN = JSON.stringify(run);
}

/** Returns the run's details. Throws if vitest was started without the root's config. */
export function testRun(): TestRun {
  const shared = process.env.TEST_KIT_RUN;
  if (!shared)
    throw new Error("The test kit's global setup did not run: start vitest at the root.");
  return JSON.parse(shared) as TestRun;
}
