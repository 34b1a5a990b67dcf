import type { ResultOf } from '../../database/outcomes.js';
import type { Setback, Source, SyncAttempt, SyncOutcome } from './attempt.js';

/** A further outcome of a sync: the work is to be done in pieces, which any worker may take. */
export interface SplitOutcome<Plan = unknown> {
  outcome: 'split';
  /** How many pieces are to be made. An asset has 1 to 100,000 in all. */
  pieces: number;
  /** What every piece needs to know. It is stored as JSON of up to 262,144 characters. */
  plan: Plan;
}

/** The input of the making of a piece, and of the joining of all. */
export interface PieceAttempt<Settings, Remote, Spec, Plan> extends SyncAttempt<
  Settings,
  Remote,
  Spec
> {
  /** The plan from the latest `split` outcome. It wins over current settings. */
  readonly plan: Plan;
  /**
   * Keeps a finished local file for the joining, in place of any of that name. No visitor can get it,
   * and core deletes it once the asset is synced, failed or deleted. Rejects unless the name is like
   * `3-h264.mp4`.
   */
  storePieceFile(name: string, path: string): Promise<void>;
  /** Opens a file from `storePieceFile`. Resolves to undefined if the storage does not have it. */
  openPieceFile(name: string): Promise<Pick<Source, 'size' | 'read'> | undefined>;
}

/** How the making of a piece ended. Any other outcome than `made` becomes that of its asset. */
export type PieceOutcome = { outcome: 'made' } | ResultOf<'failed'> | Setback;

/** How a provider finishes a sync that it has split. */
export interface Pieces<Settings, Remote, Spec, Plan> {
  /**
   * Makes the piece with this number, from 0. Pieces are made in any order, at the same time, on
   * different machines, and some more than once.
   */
  make(attempt: PieceAttempt<Settings, Remote, Spec, Plan>, number: number): Promise<PieceOutcome>;
  /**
   * Finishes the sync once every piece is made. It may be repeated, and must make a piece again if
   * its file is lost. It may answer `split` for further pieces, which are numbered on from the last.
   * The files of the earlier ones stay, and `join` is called again afterwards.
   */
  join(
    attempt: PieceAttempt<Settings, Remote, Spec, Plan>,
  ): Promise<SyncOutcome<Remote> | SplitOutcome<Plan>>;
}
