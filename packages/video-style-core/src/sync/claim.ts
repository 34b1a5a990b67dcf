import { sql } from 'kysely';
import { isDue, isDueForDeletion, isOwnedBy } from '../assets/conditions.js';
import type { Context } from '../context.js';
import { changedRows, interval, jsonb, rows, type Db } from '../database/query.js';
import type { StoredSettings } from '../settings/resolve.js';
import { storedVideo, type StoredVideo } from '../videos/repository.js';
import { providerAccepts } from './breaker.js';

/** An asset that this process holds the lease of. */
export interface Claim {
  id: string;
  token: string;
  provider: string;
  variant: string;
  status: 'syncing' | 'pending_delete';
  environment: string;
  /** In Unix milliseconds. */
  claimedAt: number;
  spec: unknown;
  remote: unknown;
  stored: StoredVideo;
  settings: StoredSettings | null;
}

const isClaimable = (environment: string) => sql`
  ((${isDue} and ${isOwnedBy(environment)}) or (${isDueForDeletion(environment)})) and ${providerAccepts}`;

export const holdsLease = ({ id, token }: Claim) =>
  sql`asset.id = ${id} and asset.lease_token = ${token}`;

/** Gives a claim for each id that is due. A row that is locked is left to the next pass. */
export async function claimAssets({ config, database, registry }: Context, assetIds: string[]) {
  // The commit does not wait for the disk. A claim lost in a crash is a lost lease, which stops
  // the attempt at its next write; and that write, which comes before any upload, does wait.
  const claim = sql`
    update video_style_asset asset
    set status = case status when 'pending_sync' then 'syncing' else status end,
      lease_token = gen_random_uuid(), lease_expires_at = now() + ${interval(config.lease)},
      claims = claims + 1, claimed_at = now(), sync_retry_after = null,
      environment = coalesce(environment, ${config.environment})
    where id = any(array(
        select id from video_style_asset where id = any(${assetIds}::bigint[]) for update skip locked))
      and provider = any(${[...registry.providers.keys()]}::text[])
      and ${isClaimable(config.environment)}
    returning id::text, lease_token as token, provider, variant, status, environment, spec, remote,
      extract(epoch from claimed_at) * 1000 as "claimedAt",
      (select ${storedVideo} from video_style_video video where video.id = asset.video_id) as stored,
      (select settings from video_style_provider where id = asset.provider) as settings,
      set_config('synchronous_commit', 'off', true) as "commitWaits"`;
  const claims = new Map(
    (await database.use((db) => rows<Claim>(db, claim))).map((each) => [each.id, each]),
  );
  // A repeated id gets its claim once.
  return assetIds.map((id) => {
    const claimed = claims.get(id);
    claims.delete(id);
    return claimed;
  });
}

/** False when the lease is lost. */
export async function renewLease(db: Db, claim: Claim, leaseMs: number, progress: number | null) {
  const renew = sql`
    update video_style_asset asset
    set lease_expires_at = now() + ${interval(leaseMs)}, progress = ${progress}
    where ${holdsLease(claim)}`;
  return (await changedRows(db, renew)) > 0;
}

/** False when the lease is lost. */
export async function recordRemote(db: Db, claim: Claim, remote: unknown): Promise<boolean> {
  const record = sql`
    update video_style_asset asset set remote = ${jsonb(remote ?? undefined)} where ${holdsLease(claim)}`;
  return (await changedRows(db, record)) > 0;
}
