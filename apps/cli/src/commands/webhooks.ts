import { plural } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { table } from '../output/table.js';

export class TestWebhooks extends BaseCommand {
  static override summary = 'Post a signed sample to each webhook.';
  static override description =
    'It posts from this machine, and lists the webhooks in the order of the config. An address is a secret, so each is named by a digest of it.';

  protected async report(): Promise<Report> {
    await this.parse(TestWebhooks);
    const result = await (await this.open()).webhooks.test();
    const rows = result.webhooks.map(({ id, ok, error }) => [
      ok ? 'ok' : 'FAILED',
      `Webhook ${id} ${error ?? 'took the sample'}.`,
    ]);
    return { json: result, lines: table(rows), failed: !result.ok };
  }
}

export class RetryWebhooks extends BaseCommand {
  static override summary = 'Make failed webhook posts due now.';
  static override description = 'It posts nothing itself: the workers do, within a second.';

  protected async report(): Promise<Report> {
    await this.parse(RetryWebhooks);
    const result = await (await this.open()).webhooks.retry();
    const line =
      result.count === 0
        ? 'No webhook has a failed post.'
        : `Made the posts to ${plural(result.count, 'webhook')} due. The workers send them.`;
    return { json: result, lines: [line] };
  }
}
