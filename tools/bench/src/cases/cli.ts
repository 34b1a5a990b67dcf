import { bin, run, type Lab } from '../lab.js';
import { medians, ms, report, timed } from '../measure.js';

/** Measures one CLI command from start to exit, beside an empty Node process. */
export async function cliStart(lab: Lab): Promise<void> {
  const env = { ...process.env, DATABASE_URL: (await lab.database()).url };
  const time = await medians(15, {
    ours: () => timed(() => run(process.execPath, [bin('cli'), 'retry-due-now'], { env })),
    node: () => timed(() => run(process.execPath, ['-e', '0'])),
  });
  report(`video-style retry-due-now: ${ms(time.ours)}; node -e 0: ${ms(time.node)}`);
}
