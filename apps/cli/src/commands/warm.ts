import { plural } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { optionalArg } from '../input/flags.js';

export class Warm extends BaseCommand {
  static override summary = 'Schedule the assets that videos lack.';
  static override description =
    'Run it after adding or editing a style, so that the first visitors do not get the original.';
  static override args = { style: optionalArg('Default: every style.') };

  protected async report(): Promise<Report> {
    const { args } = await this.parse(Warm);
    const result = await (await this.open()).styles.warm(args.style);
    const line =
      result.scheduled === 0
        ? 'No video lacks an asset.'
        : `Scheduled ${plural(result.scheduled, 'asset')} for the next cron run.`;
    return { json: result, lines: [line] };
  }
}
