import type { VideoStyle } from '../video-style.js';
import type { Sync } from './sync.js';

/** A key that the instance's type leaves out, so that the worker's plumbing is free to change. */
export const syncKey = Symbol.for('video-style.sync');

export const syncOf = (videoStyle: VideoStyle) =>
  (videoStyle as VideoStyle & { [syncKey]: Sync })[syncKey];
