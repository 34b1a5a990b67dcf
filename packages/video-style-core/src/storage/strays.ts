import { sql } from 'kysely';
import type { Context } from '../context.js';
import { jsonb, rows } from '../database/query.js';
import { isVideoId } from '../videos/repository.js';
import { usingStorage } from './failure.js';
import { assetFileType, environmentPrefix, isOriginalFile } from './keys.js';
import type { StoredObject } from '../contracts/storage.js';

const batchSize = 500;

/** Describes a key of the kind that we write. Any other file is someone else's, and stays. */
function identify({ key, size, modifiedAt }: StoredObject, prefix: string) {
  const [videoId = '', ...path] = key.slice(prefix.length).split('/');
  const name = path.at(-1)?.replace(/\.[\da-f-]{36}\.partial$/, '') ?? '';
  const isOriginal = path.length === 1 && isOriginalFile(name);
  if (!isVideoId(videoId) || !(isOriginal || (path.length === 3 && assetFileType(name)))) return;
  const [provider, variant] = isOriginal || key.endsWith('.partial') ? [] : path;
  return { key, size, modified_at: modifiedAt, video_id: videoId, provider, variant };
}

/**
 * The day of grace covers uploads and host transactions that have no row yet. A file that is older
 * than the database belongs to another one, and may be someone's only copy.
 */
const straysAmong = (files: unknown[]) => sql`
  select key, size from jsonb_to_recordset(${jsonb(files)}) as file
    (key text, size bigint, modified_at timestamptz, video_id uuid, provider text, variant text)
  where modified_at < now() - interval '1 day'
    and modified_at > (select min(applied_at) from video_style_migration)
    and not exists (select from video_style_video where id = file.video_id and storage_key = file.key)
    and not exists (
      select from video_style_asset
      where video_id = file.video_id and provider = file.provider and variant = file.variant)`;

export async function pruneStrayFiles({ config, database, storage }: Context, dryRun: boolean) {
  const prefix = environmentPrefix(config.environment);
  const pruned = { strayFiles: 0, strayBytes: 0 };
  const batch: unknown[] = [];

  async function pruneBatch() {
    const query = straysAmong(batch.splice(0));
    for (const stray of await database.use((db) =>
      rows<{ key: string; size: number }>(db, query),
    )) {
      if (!dryRun) await storage.delete(stray.key);
      pruned.strayFiles += 1;
      pruned.strayBytes += stray.size;
    }
  }

  await usingStorage(storage, async () => {
    for await (const object of storage.list(prefix)) {
      const file = identify(object, prefix);
      if (file && batch.push(file) === batchSize) await pruneBatch();
    }
    await pruneBatch();
  });
  return pruned;
}
