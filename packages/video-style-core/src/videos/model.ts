import type { Video } from '../plugins/contracts/video.js';

/** Which videos to list. A video must match every field that is given. */
export interface VideoQuery {
  /** Words that the title, ref or file name holds, in any order and letter case, or a whole id. */
  search?: string;
  /** Only the videos of this collection. */
  collection?: string;
  /** Only the videos that have this tag, in the same letter case. */
  tag?: string;
  /** True gives the videos that have a `heldCut`, and false those that visitors can get. */
  held?: boolean;
  /** Only videos whose ref starts with this, in the same letter case. */
  refPrefix?: string;
  /** The name of a style. Only those of its videos that are not ready in it are listed. */
  notReadyIn?: string;
  /** How many videos to give, from 1 to 500. Default: 50. */
  limit?: number;
  /** The `next` of an earlier page, to read the older videos. */
  after?: string;
}

/** A video in a list, with what a grid shows of it. */
export interface ListedVideo extends Video {
  /**
   * `ready` in every style of its collection, or else what holds up the others: an asset has `failed`, one is still
   * `pending`, or one is `missing` until a delivery or `warm` schedules it. A `held` video has no assets.
   */
  readiness: 'ready' | 'pending' | 'failed' | 'missing' | 'held';
  /** The styles that it is not ready in. */
  notReadyIn: string[];
  /** The state of its new cut, or null if none is waiting. */
  replacement: 'waiting' | 'failed' | 'held' | null;
  /** The cut that `publish` would release, which is a new cut or else the live one. Null if none is held. */
  heldCut: Video | null;
  /** The URL of a poster, once it is synced and a style has one. */
  poster: string | null;
  /** The URL of the original, to show a frame of. Null unless a style falls back on it. */
  original: string | null;
}

/** One page of videos, newest first. A replaced video keeps its place. */
export interface VideoPage {
  videos: ListedVideo[];
  /** Pass it as `after` for the next page. Null on the last page. */
  next: string | null;
}
