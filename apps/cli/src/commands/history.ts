import { BaseCommand, type Report } from '../base-command.js';
import { pageFlags } from '../input/flags.js';
import { describeHistory } from '../output/history.js';

export class History extends BaseCommand {
  static override summary = 'Show who reset, retried, changed or removed what.';
  static override flags = pageFlags;

  protected async report(): Promise<Report> {
    const { limit, after } = (await this.parse(History)).flags;
    const page = await (await this.open()).history({ limit, after });
    return { json: page, lines: describeHistory(page) };
  }
}
