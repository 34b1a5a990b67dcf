import { setTimeout as sleep } from 'node:timers/promises';
import {
  eventTypes,
  messageOf,
  type EventQuery,
  type EventType,
  type VideoStyle,
  type VideoStyleEvent,
} from 'video-style-core';
import { codeOf, utcTime } from 'video-style-core/internal';
import { BaseCommand, type Report } from '../base-command.js';
import { listFlag, pageFlags, switchFlag, textFlag } from '../input/flags.js';
import { flush, paragraph, printJson, printLines } from '../output/print.js';

const pollMs = 500;

const lineOf = ({ timestamp, type, text }: VideoStyleEvent) =>
  `${utcTime(timestamp)}  ${type.padEnd(18)}  ${text}`;

/** Gives each new event until the signal aborts. Once it has started, it waits out an outage. */
async function* follow(events: VideoStyle['events'], query: EventQuery, signal: AbortSignal) {
  let after = query.after ?? 'now';
  let state: 'starting' | 'following' | 'waiting' = 'starting';
  while (!signal.aborted) {
    try {
      const page = await events.list({ ...query, limit: query.limit ?? 500, after });
      if (state !== 'following') printLines(['Following events. Ctrl-C stops.'], process.stderr);
      state = 'following';
      yield* page.events;
      after = page.next ?? after;
      if (page.next) continue;
    } catch (error) {
      if (state === 'starting' || codeOf(error) !== 'database_unreachable') throw error;
      if (state === 'following')
        printLines([`${messageOf(error)} Waiting for it.`], process.stderr);
      state = 'waiting';
    }
    await sleep(pollMs, undefined, { signal }).catch(() => undefined);
  }
}

export class Events extends BaseCommand {
  static override summary = 'List events, oldest first, or follow new ones.';
  static override description =
    'With --follow it starts from now, or from --after, and runs until it is interrupted. With --json as well, it prints one event to a line.';
  static override examples = [
    'video-style events --follow',
    'video-style events --type asset.failed,provider.failing --json',
  ];
  static override flags = {
    follow: switchFlag('Print events as they happen.'),
    type: listFlag('TYPE', `Only this type: ${eventTypes.join(', ')}.`),
    limit: pageFlags.limit,
    after: textFlag('ID', 'Only events after this one. 0 is before the first.'),
  };

  /** Prints as it goes, where other commands print one result at the end. */
  override async run(): Promise<void> {
    const { query, isFollowing } = await this.#readFlags();
    if (!isFollowing) return super.run();
    const { events } = await this.open();
    const interruption = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
    // A reader such as `head` closes the pipe when it has seen enough.
    process.stdout.once('error', () => interruption.abort());
    for await (const event of follow(events, query, interruption.signal)) {
      if (this.jsonEnabled()) printJson(event, 0);
      else printLines([lineOf(event)]);
      await flush();
    }
  }

  protected async report(): Promise<Report> {
    const { query } = await this.#readFlags();
    const page = await (await this.open()).events.list(query);
    const lines = [
      page.events.length === 0 ? 'There are no events.' : page.events.map(lineOf),
      paragraph(page.next && `For newer ones, use --after ${page.next}`),
    ];
    return { json: page, lines };
  }

  async #readFlags() {
    const { follow, type, limit, after } = (await this.parse(Events)).flags;
    // The library checks the types, like every other value.
    return { isFollowing: follow, query: { types: type as EventType[] | undefined, limit, after } };
  }
}
