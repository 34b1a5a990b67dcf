// The playlists follow RFC 8216.
import { sum } from '../sum.js';

/** A media segment as it was written. */
export interface Segment {
  name: string;
  seconds: number;
  bytes: number;
}

/** A rung as it was written. */
export interface Variant {
  playlistName: string;
  initName: string;
  /** The bytes of the initialization segment, which describes the tracks. */
  init: Buffer;
  segments: Segment[];
}

const bitRate = (segments: Segment[]) =>
  Math.ceil(
    (8 * sum(segments.map(({ bytes }) => bytes))) / sum(segments.map(({ seconds }) => seconds)),
  );

const playlist = (lines: string[]) =>
  ['#EXTM3U', '#EXT-X-VERSION:7', '#EXT-X-INDEPENDENT-SEGMENTS', ...lines, ''].join('\n');

/** Reads the size and codecs from the sample entries, as ISO/IEC 14496-15 lays them out. */
function describeTracks(init: Buffer) {
  const configuration = init.indexOf('avcC');
  const entry = init.lastIndexOf('avc1', configuration);
  // The profile, its constraints and the level follow the configuration's version.
  const video = `avc1.${init.toString('hex', configuration + 5, configuration + 8)}`;
  return {
    resolution: `${init.readUInt16BE(entry + 28)}x${init.readUInt16BE(entry + 30)}`,
    // ffmpeg's AAC encoder writes the Low Complexity profile, which is object type 2.
    codecs: init.includes('mp4a') ? `${video},mp4a.40.2` : video,
  };
}

/** Most connections carry this many bits a second. */
const startingRate = 2_000_000;

/** Players start on the first rung, so the best one that most connections carry goes first. */
function inStartingOrder(variants: Variant[]): Variant[] {
  const first = variants.findLast(({ segments }) => bitRate(segments) <= startingRate);
  return first ? [first, ...variants.filter((variant) => variant !== first)] : variants;
}

/** Writes the playlist that lists the rungs, with figures that are measured from their files. */
export function masterPlaylistText(variants: Variant[], framesPerSecond: number): string {
  return playlist(
    inStartingOrder(variants).flatMap(({ playlistName, init, segments }) => {
      const { resolution, codecs } = describeTracks(init);
      const peak = segments.reduce((most, segment) => Math.max(most, bitRate([segment])), 0);
      const attributes = [
        `BANDWIDTH=${peak}`,
        `AVERAGE-BANDWIDTH=${bitRate(segments)}`,
        `RESOLUTION=${resolution}`,
        `FRAME-RATE=${framesPerSecond.toFixed(3)}`,
        `CODECS="${codecs}"`,
      ];
      return [`#EXT-X-STREAM-INF:${attributes.join(',')}`, playlistName];
    }),
  );
}

/** Writes a rung's playlist. ffmpeg's own would give a very short video a target duration of 0. */
export function mediaPlaylistText({ initName, segments }: Variant): string {
  const longest = segments.reduce((most, { seconds }) => Math.max(most, seconds), 1);
  return playlist([
    `#EXT-X-TARGETDURATION:${Math.round(longest)}`,
    '#EXT-X-PLAYLIST-TYPE:VOD',
    `#EXT-X-MAP:URI="${initName}"`,
    ...segments.flatMap(({ name, seconds }) => [`#EXTINF:${seconds.toFixed(6)},`, name]),
    '#EXT-X-ENDLIST',
  ]);
}
