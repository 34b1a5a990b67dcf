import { sql } from 'kysely';
import { ago, allOf, fromNow, jsonb, now, type Condition } from '../../database/expressions.js';
import { changedRows, firstRow, onlyRow, type Db } from '../../database/query.js';
import { unlessLocked } from '../../database/transaction.js';
import type { SplitOutcome } from '../../plugins/contracts/pieces.js';
import { providerAcceptsAsset } from '../queries/breaker.js';
import {
  asset,
  currentPieces,
  hasStatus,
  holdsLease,
  isDueForSync,
  isSyncedBy,
  type LeaseKey,
} from '../queries/conditions.js';
import { isFreePiece, piece } from '../queries/pieces.js';
import { noLease } from './changes.js';
import { claimedColumns, type Claim, type Claimant } from './claim.js';

// An asset that is in pieces is `syncing` with no lease of its own. Each attempt leases one piece
// instead, and ends through the ordinary transitions unless it has made that piece.

const isLeasedBy = ({ id, token }: LeaseKey) =>
  allOf(piece('asset_id', '=', id), piece('lease_token', '=', token));

const isSyncingUnder = (lease: LeaseKey) => allOf(holdsLease(lease), hasStatus('syncing'));

/** Gives an asset a new set of pieces. Its rows start at 0. */
const startSet = (db: Db, claim: Claim) =>
  db.with('split', (query) =>
    query
      .updateTable('video_style_asset')
      .set({ ...noLease, piece_set: sql`gen_random_uuid()` })
      .where(isSyncingUnder(claim))
      .returning(['id', 'piece_set', sql<number>`0`.as('first')]),
  );

/** Turns the row of a joining that wants more pieces into the first of them. New rows follow it. */
const continueSet = (db: Db, claim: Claim) =>
  db.with('split', (query) =>
    query
      .updateTable('video_style_piece')
      .set({ plan: null, lease_token: null, lease_expires_at: null, progress: 0 })
      .where(isLeasedBy(claim))
      .where(piece.exists(piece.selectFrom('video_style_asset').where(isSyncingUnder(claim))))
      .returning(['asset_id as id', 'piece_set', piece('number', '+', 1).as('first')]),
  );

/** syncing → syncing, in pieces or in more of them. Gives false if the asset changed meanwhile. */
export async function splitAsset(db: Db, claim: Claim, { pieces, plan }: SplitOutcome) {
  const joining = (claim.piece?.count ?? 0) + pieces;
  const insert = (claim.piece ? continueSet : startSet)(db, claim)
    .insertInto('video_style_piece')
    .columns(['asset_id', 'piece_set', 'number', 'plan'])
    .expression(
      sql`select id, piece_set, number, case when number = ${joining} then ${jsonb(plan ?? null)} end
        from split, generate_series(first, ${joining}::int) as number`,
    );
  return (await changedRows(db, insert)) > 0;
}

/** The asset's row stays locked until the transaction ends, so no two workers choose the same piece. */
async function claimInTransaction(db: Db, id: string, claimant: Claimant) {
  const { owner, providers, leaseMs } = claimant;
  const hasFreePiece = asset.exists(currentPieces.where(isFreePiece));
  const resume = db
    .updateTable('video_style_asset')
    .set({
      status: 'syncing',
      claims: asset('claims', '+', 1),
      claimed_at: now,
      sync_retry_after: null,
    })
    .where('id', '=', id)
    .where('piece_set', 'is not', null)
    .where('provider', 'in', providers)
    .where(
      asset.or([isDueForSync(owner), allOf(hasStatus('syncing'), isSyncedBy(owner), hasFreePiece)]),
    )
    .where(providerAcceptsAsset)
    .returning(claimedColumns)
    .returning(asset.ref('piece_set').$notNull().as('set'));
  const resumed = await firstRow(db, resume);
  if (!resumed) return undefined;

  const { set, ...claimed } = resumed;
  const ofSet = db.selectFrom('video_style_piece').where('piece_set', '=', set);
  const lease = db
    .updateTable('video_style_piece')
    .set({ lease_token: sql`gen_random_uuid()`, lease_expires_at: fromNow(leaseMs) })
    .where('piece_set', '=', set)
    .where('number', '=', ofSet.select('number').where(isFreePiece).orderBy('number').limit(1))
    .returning(['number', piece.ref('lease_token').$notNull().as('token')]);
  const leased = await firstRow(db, lease);
  if (!leased) return undefined;
  const join = ofSet.select(['number as count', 'plan']).orderBy('number', 'desc').limit(1);
  const { token, number } = leased;
  return { ...claimed, token, piece: { set, number, ...(await onlyRow(db, join)) } };
}

/** due or syncing → syncing: leases the first free piece. A row that stays locked is left for the next pass. */
export const claimPiece = (db: Db, id: string, claimant: Claimant): Promise<Claim | undefined> =>
  unlessLocked(db, (transaction) => claimInTransaction(transaction, id, claimant));

/** Extends a piece's lease. Gives false if it is lost, or if the asset no longer uses the piece. */
export async function renewPieceLease(
  db: Db,
  lease: LeaseKey,
  leaseMs: number,
  progress: { fraction: number | null; idleMs: number },
): Promise<boolean> {
  const renewal = db
    .updateTable('video_style_piece')
    .set({ lease_expires_at: fromNow(leaseMs), progress: progress.fraction ?? 0 })
    .where(isLeasedBy(lease));
  const note = db
    .updateTable('video_style_asset')
    .set({ progressed_at: ago(progress.idleMs) })
    .where(holdsLease(lease));
  return (await changedRows(db, renewal)) > 0 && (await changedRows(db, note)) > 0;
}

const attemptsOfAsset = piece
  .selectFrom('video_style_asset')
  .select('sync_attempts')
  .whereRef('video_style_asset.id', '=', 'video_style_piece.asset_id');

function endLeases(db: Db, condition: Condition, isDone: boolean) {
  const update = db
    .updateTable('video_style_piece')
    .set({ lease_token: null, lease_expires_at: null, is_done: isDone, progress: isDone ? 1 : 0 })
    .set({ attempts_when_made: isDone ? attemptsOfAsset : null })
    .where(condition);
  return changedRows(db, update);
}

/** Notes that a piece is made, also while its asset waits for a retry. Gives false if the lease is lost. */
export const markPieceMade = async (db: Db, lease: LeaseKey) =>
  (await endLeases(db, isLeasedBy(lease), true)) > 0;

/** Frees a piece for another attempt. */
export const freePiece = (db: Db, lease: LeaseKey) => endLeases(db, isLeasedBy(lease), false);

export const freeExpiredPieces = (db: Db) =>
  endLeases(db, piece('lease_expires_at', '<', now), false);
