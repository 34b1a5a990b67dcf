import { formatBytes } from 'video-style-core';
import { plural } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { dryRunFlag } from '../input/flags.js';
import { dryRunNote } from '../output/words.js';

export class Prune extends BaseCommand {
  static override summary = 'Remove renditions that no style needs, and stray files.';
  static override description =
    'A stray file is one that video-style wrote over a day ago and that no row names. Run it with the same config file as the workers.';
  static override flags = dryRunFlag;

  protected async report(): Promise<Report> {
    const { flags } = await this.parse(Prune);
    const result = await (await this.open()).styles.prune({ dryRun: flags['dry-run'] });
    const { dryRun, renditions, strayFiles, strayBytes } = result;
    return {
      json: result,
      lines: [
        `${dryRun ? 'Would remove' : 'Removed'} ${plural(renditions, 'rendition')} and ${plural(strayFiles, 'stray file')} (${formatBytes(strayBytes)}).`,
        dryRun ? dryRunNote : renditions > 0 && "The next cron run deletes the renditions' files.",
      ],
    };
  }
}
