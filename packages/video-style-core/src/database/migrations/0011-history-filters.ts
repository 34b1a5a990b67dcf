import type { Db } from '../query.js';
import { createIndex } from './create-index.js';

/** Every added video has an entry, so a filter must not read the whole history. */
export async function historyFilters(db: Db): Promise<void> {
  const indexes = {
    action: '(action, id)',
    actor: '(lower(actor), id)',
    selection: 'using gin (selection jsonb_path_ops)',
    outcome: 'using gin (outcome jsonb_path_ops) where outcome is not null',
  };
  for (const [name, definition] of Object.entries(indexes)) {
    await createIndex(db, `video_style_action_${name}`, `video_style_action ${definition}`);
  }
}
