import { BaseCommand, type Report } from '../base-command.js';

export class Migrate extends BaseCommand {
  static override summary = 'Bring the database schema up to date.';
  static override description = 'It is safe to repeat, and to run on several machines at once.';

  protected async report(): Promise<Report> {
    await this.parse(Migrate);
    const result = await (await this.open()).migrate();
    const applied = result.applied.map((name) => `Applied ${name}.`);
    return { json: result, lines: [applied, 'The schema is up to date.'] };
  }
}
