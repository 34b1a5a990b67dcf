import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Context } from '../context.js';
import { firstRow } from '../database/query.js';
import type { Claim } from './claim.js';

const prefixOf = async (context: Context) => `video-style-${await context.deploymentId()}_`;

export const removeFolder = (path: string) =>
  rm(path, { recursive: true, force: true, maxRetries: 2 }).catch(() => undefined);

/** The name holds the lease, so that a later worker can tell whether it is still in use. */
export async function makeTempDir(context: Context, claim: Claim): Promise<string> {
  return mkdtemp(join(tmpdir(), `${await prefixOf(context)}${claim.id}_${claim.token}_`));
}

/** Removes the folders that killed workers left on this machine. */
export async function sweepTempDirs(context: Context): Promise<void> {
  const prefix = await prefixOf(context);
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const lease = name.startsWith(prefix) && /_(\d{1,18})_([\da-f-]{36})_\w{6}$/.exec(name);
    if (!lease) continue;
    const held = sql`select id from video_style_asset where id = ${lease[1]} and lease_token::text = ${lease[2]}`;
    if (!(await context.database.use((db) => firstRow(db, held))))
      await removeFolder(join(tmpdir(), name));
  }
}
