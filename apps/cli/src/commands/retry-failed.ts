import { resetSucceeded } from 'video-style-core';
import { plural } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { retryFlags, retryOptions } from '../input/flags.js';
import { paragraph } from '../output/print.js';
import { providerCounts } from '../output/reset.js';
import { asWarnings, dryRunNote } from '../output/words.js';

export class RetryFailed extends BaseCommand {
  static override summary = 'Give failed assets another attempt.';
  static override description =
    'A failed asset cannot succeed as things stand, so nothing retries it. Run this once that has changed.';
  static override examples = ['video-style retry-failed --cause rejected --reason "larger plan"'];
  static override flags = retryFlags;

  protected async report(): Promise<Report> {
    const { flags } = await this.parse(RetryFailed);
    const videoStyle = await this.open();
    const result = await videoStyle.retries.retryFailed(retryOptions(flags));
    const { warnings } = await videoStyle.activity();
    const { total, dryRun } = result;
    return {
      json: result,
      lines: [
        total === 0
          ? 'No failed assets match.'
          : `${dryRun ? 'Would make' : 'Made'} ${plural(total, 'failed asset')} due now.`,
        providerCounts(result),
        paragraph(dryRun ? dryRunNote : total > 0 && 'The next cron run retries them.'),
        paragraph(asWarnings(warnings)),
      ],
      failed: !resetSucceeded(result),
    };
  }
}
