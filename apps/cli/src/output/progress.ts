import { Presets, SingleBar } from 'cli-progress';

export type ShowProgress = (done: number, total: number, note: string) => void;

/** Without a terminal, progress is printed this often, and not at all for shorter work. */
const logIntervalMs = 5000;

/** Runs work that can show a progress bar on standard error. */
export async function withProgress<Result>(
  work: (show: ShowProgress) => Promise<Result>,
): Promise<Result> {
  const showFrom = performance.now() + (process.stderr.isTTY ? 0 : logIntervalMs);
  const bar = new SingleBar(
    {
      format: '{bar} {value}/{total} {note}',
      barsize: 24,
      clearOnComplete: process.stderr.isTTY,
      // Otherwise Ctrl-C would leave the terminal without line wrapping.
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: logIntervalMs,
    },
    Presets.shades_classic,
  );
  try {
    return await work((done, total, note) => {
      if (performance.now() < showFrom) return;
      if (!bar.isActive) bar.start(total, done, { note });
      bar.setTotal(total);
      bar.update(done, { note });
    });
  } finally {
    bar.stop();
  }
}
