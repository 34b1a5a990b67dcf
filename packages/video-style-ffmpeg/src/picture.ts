import { Failure, undecodable } from './failure.js';
import type { FrameRate } from './frame-rate.js';
import { inputArguments } from './input.js';
import { run, type Program } from './run.js';
import { hdrTransfers, type HdrTransfer } from './tone-map.js';
import type { Track } from './track-list.js';

/** What encoding needs to know about the main video track, beyond what core has measured. */
export interface Picture {
  /** The options that must precede the input for the track to be decoded correctly. */
  decoding: string[];
  hdr: HdrTransfer | undefined;
  isInterlaced: boolean;
  hasAlpha: boolean;
  /** Whether ffmpeg turns, mirrors or crops the frames before they reach our filters. */
  isTransformed: boolean;
  /** `setparams` options that replace colour tags which are missing or which ffmpeg cannot convert. */
  assumedColours: string[];
  nominalRate: FrameRate;
}

const convertibleMatrix = /color_space:(gbr|bt709|fcc|bt470bg|smpte170m|smpte240m|bt2020nc)\s/;
const alphaFormat = / fmt:(yuva|gbrap|ya\d|rgba|bgra|argb|abgr|ayuv|vuya|pal8)/;

/** ffmpeg's own VP8 and VP9 decoders ignore the alpha plane that WebM stores beside each frame. */
const alphaDecoders: Partial<Record<string, string>> = { vp8: 'libvpx', vp9: 'libvpx-vp9' };

/** Bitstream filters that mark a track's colour matrix as unspecified, by codec. */
const matrixErasers: Partial<Record<string, string>> = {
  h264: 'h264_metadata=matrix_coefficients=2',
  hevc: 'hevc_metadata=matrix_coefficients=2',
  av1: 'av1_metadata=matrix_coefficients=2',
  mpeg2video: 'mpeg2_metadata=matrix_coefficients=2',
  vp9: 'vp9_metadata=color_space=unknown',
  prores: 'prores_metadata=colorspace=unknown',
};

/** The name of an option that applies to one track of the input. */
const optionFor = (track: Track, name: string) => `${name}:${track.specifier.slice('0:'.length)}`;

/** Decodes the first frame, and gives what the `showinfo` filter says about it. */
async function describeFirstFrame(
  program: Program,
  file: string,
  track: Track,
  decoding: string[],
) {
  let description = '';
  const args = ['-map', track.specifier, ...'-vf showinfo -frames:v 1 -f null -'.split(' ')];
  const { errors } = await run(program, [...decoding, ...inputArguments(file), ...args], {
    onInfo(text, origin) {
      if (origin.includes('showinfo')) description += `${text}\n`;
    },
  });
  if (!/ s:\d+x\d+ /.test(description)) throw undecodable(errors[0] ?? 'it has no frames');
  return { decoding, description };
}

async function decodeFirstFrame(program: Program, file: string, track: Track) {
  const decoder = /alpha_mode *: 1/i.test(track.details) && alphaDecoders[track.codec];
  const decoding = [...track.inputOptions, ...(decoder ? [optionFor(track, '-c'), decoder] : [])];
  try {
    return await describeFirstFrame(program, file, track, decoding);
  } catch (error) {
    if (!(error instanceof Failure) || !error.message.includes('Invalid color space')) throw error;
    // ffmpeg 7 lets no frame with a reserved matrix into a filter, so the tag must go before that.
    const eraser = matrixErasers[track.codec];
    decoding.push(optionFor(track, '-colorspace'), 'bt709');
    if (eraser) decoding.push(optionFor(track, '-bsf'), eraser);
    return describeFirstFrame(program, file, track, decoding);
  }
}

/** The colour matrix that players assume for a picture without a usable tag. */
function assumedMatrix(description: string, hdr: boolean): string {
  if (hdr || description.includes('color_space:bt2020c')) return 'bt2020nc';
  const sides = (/ s:(\d+)x(\d+) /.exec(description) ?? []).slice(1).map(Number);
  const isHighDefinition = Math.max(...sides) >= 1280 || Math.min(...sides) > 576;
  return isHighDefinition ? 'bt709' : 'smpte170m';
}

/** Inspects a track's first frame, whose tags are more reliable than the container's. */
export async function inspectPicture(
  program: Program,
  file: string,
  track: Track,
): Promise<Picture> {
  const { decoding, description } = await decodeFirstFrame(program, file, track);
  const rate = /frame_rate: (\d+)\/(\d+)/.exec(description);
  const hdr = hdrTransfers.find((transfer) => description.includes(`color_trc:${transfer}`));
  const matrix = `colorspace=${assumedMatrix(description, hdr !== undefined)}`;
  return {
    decoding,
    hdr,
    isInterlaced: / i:[TB] /.test(description),
    hasAlpha: alphaFormat.test(description),
    isTransformed: /display ?matrix|cropping/i.test(track.details + description),
    assumedColours: [
      ...(convertibleMatrix.test(description) ? [] : [matrix]),
      ...(description.includes('color_primaries:reserved') ? ['color_primaries=bt709'] : []),
      ...(/color_trc:(reserved|log|vlog)/.test(description) ? ['color_trc=bt709'] : []),
    ],
    nominalRate: [Number(rate?.[1]), Number(rate?.[2])],
  };
}
