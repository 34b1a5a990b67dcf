import { createHash, randomUUID } from 'node:crypto';

export type Provider = 'imagekit' | 'mux' | 'ffmpeg';

/** One file of a video. Its id is unknown until the call that adds it has returned. */
export interface Cut {
  id?: string;
  checksum: string;
}

/** The soak's own record of what it did to a video and saw of it. The product is judged against it. */
export interface Entry {
  ref: string;
  provider: Provider;
  /** It is in a collection whose only style is signed. */
  isProtected?: boolean;
  /** It is set during the call that moves it there. */
  isMoving?: boolean;
  /** When that call returned. A video that was added as protected has no such time. */
  movedAt?: number;
  /** The last cut is the one that must be live in the end. */
  cuts: Cut[];
  /** It was written straight into the tables, so it has no `video.added`. */
  isSeeded?: boolean;
  /** It is set before the call, as a removal takes effect before it returns. */
  isRemoved?: boolean;
  /** How often it was removed and restored. */
  restores?: number;
  /** It went back to an earlier cut. */
  wasReverted?: boolean;
  /** The text of each caption file that was saved. Only the last may be left in the end. */
  captions?: string[];
  /** What the editor did to it and when, which explains a finding. */
  edits?: string[];
  wasSeenReady?: boolean;
  /** The ids of the cuts that visitors were given. */
  seenIds?: Set<string>;
  /** The first link that a visitor was given, and the cut that was live then. */
  link?: { url: string; cutId: string };
  /** The addresses that must give nothing once it is protected. */
  anonymousUrls?: Set<string>;
}

export type Kind = Pick<Entry, 'provider' | 'isProtected'>;

/** Each video is shown in one style, which is named after its provider. */
export const styleOf = ({ provider, isProtected }: Kind) =>
  isProtected ? `${provider}-signed` : provider;

export const collectionOf = (kind: Kind) =>
  styleOf(kind) === 'imagekit' ? 'default' : styleOf(kind);

export const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

/**
 * Makes a copy of the clip that plays the same and has a checksum of its own. The mark overwrites the
 * encoder's note in the first picture, because anything outside the pictures is blanked as a location.
 */
export function uniqueFile(clip: Buffer): { bytes: Buffer; checksum: string } {
  const bytes = Buffer.from(clip);
  bytes.write(randomUUID(), clip.indexOf('options: '));
  return { bytes, checksum: sha256(bytes) };
}
