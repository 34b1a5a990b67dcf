import type { Codec, OutputSettings, Size } from 'video-style-core';
import { notInstalled } from './failure.js';

interface VideoEncoder {
  name: string;
  /** The values of `-crf` that stand for quality 0 and quality 100. */
  rateFactors: [number, number];
  options: string;
  /** The encoder refuses a picture with a side of fewer pixels than this. */
  minSide?: number;
}

interface Format {
  fileName: string;
  /** The first of these that is installed is used. */
  videoEncoders: VideoEncoder[];
  audioEncoder: string;
  muxer: string;
}

const webm = { audioEncoder: 'libopus', muxer: '-f webm -cues_to_front 1' };

export const formats: Record<Codec, Format> = {
  h264: {
    fileName: 'h264.mp4',
    videoEncoders: [{ name: 'libx264', rateFactors: [45, 14], options: '-preset fast' }],
    audioEncoder: 'aac',
    muxer: '-f mp4 -movflags +faststart',
  },
  vp9: {
    ...webm,
    fileName: 'vp9.webm',
    videoEncoders: [
      { name: 'libvpx-vp9', rateFactors: [60, 20], options: '-b:v 0 -cpu-used 4 -row-mt 1' },
    ],
  },
  av1: {
    ...webm,
    fileName: 'av1.webm',
    videoEncoders: [
      { name: 'libsvtav1', rateFactors: [63, 22], options: '-preset 8', minSide: 64 },
      { name: 'libaom-av1', rateFactors: [63, 20], options: '-b:v 0 -cpu-used 6 -row-mt 1' },
    ],
  },
};

const defaultQuality = 70;

/** The arguments that choose a codec's encoders and container. Throws if an encoder is missing. */
export function encoderArguments(
  codec: Codec,
  wanted: { quality?: number; audio: boolean; size?: Size },
  installed: string[],
): string[] {
  const { videoEncoders, audioEncoder, muxer } = formats[codec];
  const lacking = (names: string) =>
    notInstalled(`This ffmpeg lacks the encoder ${names}, which ${codec} needs`);
  const side = wanted.size ? Math.min(wanted.size.width, wanted.size.height) : Infinity;
  const suitable = videoEncoders.filter(({ minSide = 0 }) => side >= minSide);
  const encoder = suitable.find(({ name }) => installed.includes(name));
  if (!encoder) throw lacking(suitable.map(({ name }) => name).join(' or '));
  if (wanted.audio && !installed.includes(audioEncoder)) throw lacking(audioEncoder);

  const [worst, best] = encoder.rateFactors;
  const factor = Math.round(worst + ((best - worst) * (wanted.quality ?? defaultQuality)) / 100);
  const audio = wanted.audio ? `-c:a ${audioEncoder}` : '-an';
  return `-c:v ${encoder.name} -crf ${factor} ${encoder.options} ${audio} ${muxer}`.split(' ');
}

/** Throws if an encoder that a style needs is missing. HLS is always H.264. */
export function assertEncoders(output: OutputSettings & { size?: Size }, installed: string[]) {
  for (const codec of output.codecs) encoderArguments(codec, output, installed);
  if (output.hls) encoderArguments('h264', output, installed);
}
