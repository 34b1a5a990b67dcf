import { setTimeout as sleep } from 'node:timers/promises';
import type { ProviderReadiness, StyleReadiness, VideoStyle } from 'video-style-core';
import { BaseCommand, type Report } from '../base-command.js';
import { optionalArg, switchFlag } from '../input/flags.js';
import { paragraph, type Lines } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { table } from '../output/table.js';

const minPauseMs = 1000;

/** The share is rounded down, so that 100% means every video. */
const share = (ready: number, videos: number) =>
  videos === 0 ? '-' : `${Math.floor((1000 * ready) / videos) / 10}%`;

const sumOf = (styles: StyleReadiness[], stage: keyof Omit<ProviderReadiness, 'id' | 'loaded'>) =>
  styles.flatMap(({ providers }) => providers).reduce((sum, each) => sum + each[stage], 0);

function rowsOf({ style, videos, ready, providers }: StyleReadiness) {
  const rows = providers.map(({ id, loaded, ...at }) =>
    loaded
      ? [style, id, share(at.ready, videos), at.ready, at.pending, at.failed, at.missing]
      : [style, `${id} (not loaded)`, null, null, null, null, null],
  );
  const anywhere = [style, '(any)', share(ready, videos), ready, null, null, null];
  return providers.length > 1 ? [...rows, anywhere] : rows;
}

const describe = (styles: StyleReadiness[]): Lines => [
  table([
    ['Style', 'Provider', 'Share', 'Ready', 'Pending', 'Failed', 'Missing'],
    ...styles.flatMap(rowsOf),
  ]),
  paragraph(
    sumOf(styles, 'missing') > 0 && 'Run `video-style warm` to schedule what is missing.',
    sumOf(styles, 'failed') > 0 && 'Run `video-style status` to see why some failed.',
  ),
];

const waitForSyncs = (videoStyle: VideoStyle, style: string | undefined) =>
  withProgress(async (show) => {
    for (;;) {
      const started = performance.now();
      const styles = await videoStyle.styles.readiness(style);
      const [ready, pending] = [sumOf(styles, 'ready'), sumOf(styles, 'pending')];
      if (pending === 0) return styles;
      show(ready, ready + pending, 'ready');
      // Each look reads every asset, so a large library is looked at less often.
      await sleep(Math.max(minPauseMs, 10 * (performance.now() - started)));
    }
  });

export class Readiness extends BaseCommand {
  static override summary = 'Show the share of videos that is ready at each provider of a style.';
  static override description =
    'Watch it after `video-style warm`, to see when a new provider has every video.';
  static override examples = ['video-style readiness hero --watch'];
  static override args = { style: optionalArg('Default: every style.') };
  static override flags = {
    watch: switchFlag(
      'Show progress until nothing is pending, or until Ctrl-C. Exit with 1 if a video is then not ready at every provider.',
    ),
  };

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(Readiness);
    const videoStyle = await this.open();
    const styles = flags.watch
      ? await waitForSyncs(videoStyle, args.style)
      : await videoStyle.styles.readiness(args.style);
    const isWhole = styles.every(({ videos, providers }) =>
      providers.every(({ ready }) => ready === videos),
    );
    return { json: { styles }, lines: describe(styles), failed: flags.watch && !isWhole };
  }
}
