import { BaseCommand, type Report } from '../base-command.js';
import { describeStatus } from '../output/status.js';

export class Status extends BaseCommand {
  static override summary = 'Show what is waiting or has failed, why, and what to do.';
  static override description =
    'Shows the queue, the workers and the last cron run, counts assets by provider, and groups those in trouble by cause. It exits 0 whatever it finds.';

  protected async report(): Promise<Report> {
    await this.parse(Status);
    const status = await (await this.open()).status();
    return { json: status, lines: describeStatus(status) };
  }
}
