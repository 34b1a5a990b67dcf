import { utcTime } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { attribution, reasonFlag, requiredArg } from '../input/flags.js';

const providerArg = { provider: requiredArg('A provider’s id, such as imagekit.') };

export class Pause extends BaseCommand {
  static override summary = 'Pause a provider by hand, for a maintenance window.';
  static override description =
    'Workers start no sync or deletion at the provider, and automatic recovery waits, until `video-style resume`. Running attempts finish, videos can still be added, and delivery goes on.';
  static override examples = ['video-style pause imagekit --reason "Moving to a new account"'];
  static override args = providerArg;
  static override flags = reasonFlag;

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(Pause);
    const result = await (await this.open()).providers.pause(args.provider, attribution(flags));
    const { provider, changed, pause } = result;
    return {
      json: result,
      lines: [
        changed || !pause
          ? `Paused ${provider} by hand. Running attempts finish, and no other starts.`
          : `${provider} was already paused by ${pause.actor}, at ${utcTime(pause.since)}.`,
        `It stays so until \`video-style resume ${provider}\`.`,
      ],
    };
  }
}

export class Resume extends BaseCommand {
  static override summary = 'End a pause by hand.';
  static override description =
    'The next cron run syncs what is due. Scheduled retries keep their times. The circuit breaker’s pause is another thing, and ends by itself at the first success.';
  static override args = providerArg;
  static override flags = reasonFlag;

  protected async report(): Promise<Report> {
    const { args, flags } = await this.parse(Resume);
    const result = await (await this.open()).providers.resume(args.provider, attribution(flags));
    return {
      json: result,
      lines: [
        result.changed
          ? `Resumed ${result.provider}. The next cron run syncs what is due; scheduled retries keep their times.`
          : `${result.provider} was not paused by hand, so nothing changed. A pause by the circuit breaker ends by itself.`,
      ],
    };
  }
}
