import type { OutputPlan, Video } from 'video-style-core';
import { densityOf, type Density } from './bit-rate.js';
import { undecodable } from './failure.js';
import { capped, constantRate, perSecond, type FrameRate } from './frame-rate.js';
import { inspectPicture, type Picture } from './picture.js';
import type { Program } from './run.js';
import { chooseSound, type Sound } from './sound.js';
import type { Track } from './track-list.js';
import { readTracks } from './tracks.js';

/** An original that was inspected and is ready to be encoded. */
export interface Original {
  /** Its path, or its address. */
  file: string;
  video: Video;
  track: Track;
  picture: Picture;
  density: Density;
  /** When the last track ends, in seconds. */
  end: number;
  /** Undefined if the original or its trim has no sound, or the style wants none. */
  sound: Sound | undefined;
  /** The constant rate that the rendition gets. */
  frameRate: FrameRate;
  /** Whether a seek finds the key frame before a time. In other containers it may land anywhere near. */
  canSeek: boolean;
  /** When the video starts by the clock of such a container. Only its pieces need to know. */
  clockStart?: number | undefined;
}

function frameRateOf({ times }: Track, picture: Picture, trim: OutputPlan['trim']): FrameRate {
  const { nominalRate, isInterlaced } = picture;
  // An interlaced track may have a packet for each field, and its rate is never variable.
  if (isInterlaced && perSecond(nominalRate) <= 240) return capped(nominalRate);
  const { start = 0, duration = Infinity } = trim ?? {};
  const shown = times.map((time) => time - start).filter((time) => time >= 0 && time < duration);
  return constantRate(nominalRate, shown);
}

/** Chooses the tracks to encode, and finds out what their encoding depends on. */
export async function inspectOriginal(
  program: Program,
  { file, video }: Pick<Original, 'file' | 'video'>,
  wanted: { audio: boolean; trim: OutputPlan['trim'] },
): Promise<Original> {
  const { demuxer, video: track, audio } = await readTracks(program, file);
  if (!track) throw undecodable('it has no video track');
  const picture = await inspectPicture(program, file, track);
  return {
    file,
    video,
    track,
    picture,
    density: densityOf(track),
    end: Math.max(track.end, ...audio.map(({ end }) => end)),
    sound: wanted.audio ? await chooseSound(program, file, audio, wanted.trim) : undefined,
    frameRate: frameRateOf(track, picture, wanted.trim),
    canSeek: demuxer === 'mov' || demuxer === 'matroska',
  };
}
