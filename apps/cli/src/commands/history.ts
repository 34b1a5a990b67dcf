import { historyActions, type HistoryEntry } from 'video-style-core';
import { BaseCommand, type Report } from '../base-command.js';
import { pageFlags, textFlag } from '../input/flags.js';
import { describeHistory } from '../output/history.js';

export class History extends BaseCommand {
  static override summary = 'Show who added, reset, retried, changed or removed what.';
  static override examples = ['video-style history --video product-40 --action remove-video'];
  static override flags = {
    video: textFlag('ID', 'Only entries that name this video, by id or ref. It may be removed.'),
    actor: textFlag('NAME', 'Only what this actor did.'),
    action: textFlag('ACTION', `Only this action: ${historyActions.join(', ')}.`),
    ...pageFlags,
  };

  protected async report(): Promise<Report> {
    const { video, actor, limit, after, ...flags } = (await this.parse(History)).flags;
    // The library checks it, like every other value.
    const action = flags.action as HistoryEntry['action'] | undefined;
    const page = await (await this.open()).history({ video, actor, action, limit, after });
    const isUnmatched = page.entries.length === 0 && (video ?? actor ?? action) !== undefined;
    return { json: page, lines: isUnmatched ? ['No entry matches.'] : describeHistory(page) };
  }
}
