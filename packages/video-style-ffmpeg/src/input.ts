import { undecodable } from './failure.js';
import { run, type Program } from './run.js';
import { hdrTransfers, type HdrTransfer } from './tone-map.js';

/** Containers that hold their own media. Playlists and the like could name other files. */
const demuxers = 'mov,matroska,ogg,mpegts,mpeg,avi,flv,asf';

export function inputArguments(file: string): string[] {
  return ['-protocol_whitelist', 'file', '-format_whitelist', demuxers, '-i', `file:${file}`];
}

/** The first video track that is not cover art. */
export const videoTrack = ['-map', '0:V:0'];

/** What encoding needs to know about an original, beyond what core does. */
export interface Picture {
  hdr: HdrTransfer | undefined;
  interlaced: boolean;
  /** For an untagged video: the colour matrix that players assume. */
  assumedMatrix: string | undefined;
  /** The constant rate that renditions get, as a fraction. */
  frameRate: [number, number];
}

function constantRate([frames, seconds]: [number, number], average: number): [number, number] {
  const nominal = frames / seconds;
  const steady = Math.abs(nominal - average) < 0.1;
  // A recording with pauses claims a crawl, or the 1000 ticks a second of its clock.
  const believable = nominal <= 240 && (steady || nominal > 23);
  return believable ? [frames, seconds * Math.ceil(nominal / 61)] : [30, 1];
}

/** Decodes the first frame, as its tags are truer than the container's. */
export async function inspect(program: Program, file: string): Promise<Picture> {
  let shown = '';
  let average = NaN;
  const { errors } = await run(
    program,
    [...inputArguments(file), ...videoTrack, ...'-vf showinfo -frames:v 1 -f null -'.split(' ')],
    {
      onInfo(text, origin) {
        if (origin.includes('showinfo')) shown += `${text}\n`;
        average ||= Number(/^ *Stream #.*: Video: .* ([\d.]+) fps/.exec(text)?.[1]);
      },
    },
  );
  const size = / s:(\d+)x(\d+) /.exec(shown);
  if (!size) throw undecodable(errors[0] ?? 'it has no frames');
  const [width, height] = [Number(size[1]), Number(size[2])];
  const rate = /frame_rate: (\d+)\/(\d+)/.exec(shown);
  const highDefinition = Math.max(width, height) >= 1280 || Math.min(width, height) > 576;
  const hdr = hdrTransfers.find((transfer) => shown.includes(`color_trc:${transfer}`));
  const matrix = hdr ? 'bt2020nc' : highDefinition ? 'bt709' : 'smpte170m';
  return {
    hdr,
    interlaced: / i:[TB] /.test(shown),
    assumedMatrix: shown.includes('color_space:unknown') ? matrix : undefined,
    frameRate: constantRate([Number(rate?.[1]), Number(rate?.[2])], average),
  };
}
