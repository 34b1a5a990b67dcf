import { sql } from 'kysely';
import { valueOf, type Db } from '../query.js';
import { createIndex } from './create-index.js';

/** The server may lack the extension, the role may not add it, or another process may just have. */
const addTrigrams = sql`
  do $$ begin
    create extension if not exists pg_trgm;
  exception when insufficient_privilege or feature_not_supported or undefined_file
    or unique_violation or duplicate_object then null;
  end $$`;

const schemaOfTrigrams = sql<string | null>`(
  select extnamespace::regnamespace::text from pg_extension
  where extname = 'pg_trgm' and has_schema_privilege(extnamespace, 'usage'))`;

/** Adds the indexes that spare a pass over all videos. Searches give the same results without theirs. */
export async function search(db: Db): Promise<void> {
  await createIndex(db, 'video_style_video_added_in', 'video_style_video (added_in)');
  await addTrigrams.execute(db);
  const schema = await valueOf(db, schemaOfTrigrams);
  if (schema === null) return;
  const columns = ['name', 'ref', 'title'].map((column) => `${column} ${schema}.gin_trgm_ops`);
  await createIndex(
    db,
    'video_style_video_search',
    `video_style_video using gin (${columns.join(', ')})`,
  );
}
