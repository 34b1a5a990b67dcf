import { BaseCommand, type Report } from '../base-command.js';
import { confirm, declined, requireYesOrTerminal } from '../input/confirm.js';
import { attribution, reasonFlag, requiredArg, videoArg, yesFlag } from '../input/flags.js';
import { describeChange } from '../output/videos.js';

export class Replace extends BaseCommand {
  static override summary = 'Give a video a new cut, with no gap in its delivery.';
  static override description =
    'The old cut is delivered until the new one is ready in every style that the old one is. The ref and the old id then lead to the new one, and its title and captions carry over. A cut that is still waiting is discarded.';
  static override examples = ['video-style replace product-17 second-take.mp4'];
  static override args = {
    id: videoArg(),
    source: requiredArg('A file, an http(s) URL or an s3:// object.'),
  };
  static override flags = reasonFlag;

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(Replace);
    const { videos } = await this.open();
    const change = await videos.replace(args.id, { source: args.source, ...attribution(flags) });
    return { json: change, lines: describeChange(change) };
  }
}

export class Revert extends BaseCommand {
  static override summary = "Take back a video's last replacement.";
  static override description =
    'It brings back the previous cut, which is kept for VIDEO_STYLE_REPLACE_GRACE. Run again, it undoes that. If a new cut is still waiting, it deletes that one instead. It asks before it does so; without a terminal that needs --yes.';
  static override examples = ['video-style revert product-17'];
  static override args = { id: videoArg() };
  static override flags = { ...yesFlag, ...reasonFlag };

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(Revert);
    const { videos } = await this.open();
    const { live, waiting } = await videos.cuts(args.id);
    if (waiting && !flags.yes) {
      const unchanged = `The waiting cut "${waiting.name}" was not discarded.`;
      requireYesOrTerminal(flags, unchanged);
      if (!(await confirm(`Discard the waiting cut "${waiting.name}"?`)))
        return declined(unchanged);
    }
    const change = await videos.revert(live.id, {
      from: (waiting ?? live).id,
      ...attribution(flags),
    });
    return { json: change, lines: describeChange(change) };
  }
}
