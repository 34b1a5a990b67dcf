import { resetSucceeded } from 'video-style-core';
import { plural, reachedBy, unlessPaused } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { retryFlags, retryOptions } from '../input/flags.js';
import { paragraph } from '../output/print.js';
import { providerCounts } from '../output/reset.js';
import { asWarnings, dryRunNote } from '../output/words.js';

abstract class RetryCommand extends BaseCommand {
  protected async retry(action: 'retryFailed' | 'retryDeletions', noun: string): Promise<Report> {
    const { flags } = await this.parse({ flags: retryFlags, enableJsonFlag: true });
    const videoStyle = await this.open();
    const result = await videoStyle.retries[action](retryOptions(flags));
    const { warningDetails } = await videoStyle.activity();
    const { total, dryRun } = result;
    const promise = () =>
      unlessPaused(videoStyle, 'The next cron run retries them.', {
        providers: reachedBy(result),
        work: action === 'retryDeletions' ? 'deletions' : 'syncs',
      });
    return {
      json: result,
      lines: [
        total === 0
          ? `No ${noun}s match.`
          : `${dryRun ? 'Would make' : 'Made'} ${plural(total, noun)} due now.`,
        providerCounts(result),
        paragraph(dryRun ? dryRunNote : total > 0 && (await promise())),
        paragraph(asWarnings(warningDetails)),
      ],
      failed: !resetSucceeded(result),
    };
  }
}

export class RetryFailed extends RetryCommand {
  static override summary = 'Give failed assets another attempt.';
  static override description =
    'A failed asset cannot succeed as things stand, so nothing retries it. Run this once that has changed.';
  static override examples = ['video-style retry-failed --cause rejected --reason "larger plan"'];
  static override flags = retryFlags;

  protected report(): Promise<Report> {
    return this.retry('retryFailed', 'failed asset');
  }
}

export class RetryDeletions extends RetryCommand {
  static override summary = 'Make stuck deletions due now.';
  static override description =
    'A deletion that failed waits for its next retry, as a sync does. Run this once the cause is fixed.';
  static override examples = ['video-style retry-deletions --provider imagekit --cause auth'];
  static override flags = retryFlags;

  protected report(): Promise<Report> {
    return this.retry('retryDeletions', 'stuck deletion');
  }
}
