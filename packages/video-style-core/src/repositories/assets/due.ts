import { sql } from 'kysely';
import { allOf, idText, isTrue, type Condition } from '../../database/expressions.js';
import { rows, type Db } from '../../database/query.js';
import type { Timestamp } from '../../database/tables.js';
import { probeOf, setProbe, takesDeletions, takesSyncs } from '../breaker.js';
import { isLatestRun } from '../cron.js';
import { asset, isDueForDeletion, isDueForSync } from './conditions.js';

/** An asset to enqueue. */
export interface DueAsset {
  id: string;
  /** Grows with each claim. In a job's id, it keeps an old job from swallowing a new one. */
  claims: number;
  /** It has never been attempted, and goes ahead of retries. */
  isNew: boolean;
}

/** One provider's part of a cron run. */
export interface ProviderRun {
  provider: string;
  environment: string;
  startedAt: Timestamp;
  /** A forced run goes on even after a newer one has started. */
  isForced: boolean;
}

/** The groups in which due assets are enqueued. */
export type DueGroup = 'new' | 'deletions' | 'retries';

const isNew = asset('sync_attempts', '=', sql.lit(0));

/** A run tries each asset at most once, so that it ends. */
function isLeftForRun({ provider, startedAt, isForced }: ProviderRun): Condition {
  return allOf(
    asset('provider', '=', provider),
    asset('claimed_at', 'is', null).or('claimed_at', '<', startedAt),
    !isForced && isLatestRun(provider, startedAt),
  );
}

function isInGroup(group: DueGroup, { provider, environment }: ProviderRun): Condition {
  if (group === 'deletions') return allOf(isDueForDeletion(environment), takesDeletions(provider));
  const attempts = group === 'new' ? isNew : asset('sync_attempts', '>', sql.lit(0));
  return allOf(isDueForSync(environment), attempts, takesSyncs(provider));
}

const dueAssets = (db: Db, run: ProviderRun) =>
  db
    .selectFrom('video_style_asset')
    .select((eb) => [idText(eb.ref('id')).as('id'), 'claims', isTrue(isNew).as('isNew')])
    .where(isLeftForRun(run));

/** Reads a page of due assets. It pages by id, because `sync_retry_after` has no index. */
export function findDue(
  db: Db,
  run: ProviderRun,
  group: DueGroup,
  { after, limit }: { after: string; limit: number },
): Promise<DueAsset[]> {
  const page = dueAssets(db, run)
    .where(isInGroup(group, run))
    .where('video_style_asset.id', '>', after)
    .orderBy('video_style_asset.id')
    .limit(limit);
  return rows(db, page);
}

/** Picks the one asset that a paused provider gets in this run: the one that fell due last. */
export async function chooseProbe(db: Db, run: ProviderRun): Promise<void> {
  const latest = db
    .selectFrom('video_style_asset')
    .select('id')
    .where(isLeftForRun(run))
    .where(isDueForSync(run.environment))
    .orderBy('sync_retry_after', (order) => order.desc().nullsLast())
    .orderBy('id')
    .limit(1);
  await setProbe(db, run.provider, latest.$asScalar());
}

/** Reads the chosen probe of a paused provider, as long as it is due. */
export function findProbe(db: Db, run: ProviderRun): Promise<DueAsset[]> {
  const probe = dueAssets(db, run)
    .where(isDueForSync(run.environment))
    .where('video_style_asset.id', '=', probeOf(run.provider));
  return rows(db, probe);
}
