import type { ProbeRequest, ProbeResult, Size } from 'video-style-core';
import { isCutShort } from './cut-short.js';
import { Failure } from './failure.js';
import { inputArguments } from './input.js';
import { run, type Program } from './run.js';
import type { FfmpegSettings } from './settings.js';
import type { Track } from './track-list.js';
import { readTracks } from './tracks.js';

/** The formats that this plugin adds to core's, by the name of their demuxer. */
const mediaTypes: Partial<Record<string, { type: string; extension: string }>> = {
  avi: { type: 'video/x-msvideo', extension: 'avi' },
  asf: { type: 'video/x-ms-wmv', extension: 'wmv' },
  flv: { type: 'video/x-flv', extension: 'flv' },
  mpeg: { type: 'video/mpeg', extension: 'mpg' },
  mpegts: { type: 'video/mp2t', extension: 'ts' },
  ogg: { type: 'video/ogg', extension: 'ogv' },
  mxf: { type: 'application/mxf', extension: 'mxf' },
  dv: { type: 'video/x-dv', extension: 'dv' },
};

/** Every frame of these codecs is a key frame of one fixed size, so the first one tells it. */
const fixedSizeCodecs = ['dvvideo', 'dnxhd', 'prores', 'jpeg2000', 'rawvideo', 'huffyuv', 'ffv1'];

/** Decodes the key frames, and gives the displayed size of the largest. */
async function largestPicture(program: Program, file: string, track: Track): Promise<Size> {
  let largest = { width: 0, height: 0 };
  const frames = fixedSizeCodecs.includes(track.codec) ? ['-frames:v', '1'] : [];
  const output = [
    '-map',
    track.specifier,
    ...frames,
    ...'-vf showinfo=checksum=0 -f null -'.split(' '),
  ];
  const input = [...track.inputOptions, '-skip_frame:v', 'nokey', ...inputArguments(file)];
  await run(program, [...input, ...output], {
    onInfo(text, origin) {
      const match = origin.includes('showinfo') && / sar:(\d+)\/(\d+) s:(\d+)x(\d+) /.exec(text);
      if (!match) return;
      const pixelAspect = Number(match[1]) / Number(match[2]) || 1;
      const width = Math.round(Number(match[3]) * Math.max(1, pixelAspect));
      const height = Math.round(Number(match[4]) / Math.min(1, pixelAspect));
      if (width * height > largest.width * largest.height) largest = { width, height };
    },
  });
  return largest;
}

async function measure(program: Program, file: string): Promise<ProbeResult | undefined> {
  const { demuxer, video, audio } = await readTracks(program, file);
  const mediaType = mediaTypes[demuxer];
  if (!mediaType) return undefined;
  if (await isCutShort(file, demuxer)) return { refused: 'truncated_video' };
  if (!video) return { refused: audio.length > 0 ? 'audio_only' : 'truncated_video' };
  const end = Math.max(...[video, ...audio].map((track) => track.end));
  const size = await largestPicture(program, file, video);
  return { ...mediaType, ...size, duration: Number(end.toFixed(3)), hasAudio: audio.length > 0 };
}

/** Measures a video in one of the old formats that core recognises but cannot read. */
export async function probe(
  request: ProbeRequest<FfmpegSettings>,
): Promise<ProbeResult | undefined> {
  if (!request.format) return undefined;
  const { path, timeLimit } = request.settings;
  try {
    return await measure(
      { path, signal: AbortSignal.timeout(timeLimit) },
      await request.localFile(),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.message.includes('not on whitelist')) return undefined;
    if (error.cause === 'source') return { refused: 'truncated_video', reason: error.message };
    throw new Error([error.message, error.remedy].filter(Boolean).join('. '), { cause: error });
  }
}
