import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { minDecodedShare, pictureArguments, type Job } from '../encode.js';
import { undecodable } from '../failure.js';
import { perSecond } from '../frame-rate.js';
import { sizeFilters, type Target } from '../framing.js';
import {
  clockArguments,
  frameTimeIn,
  graphArguments,
  seekArguments,
  type Branch,
} from '../graph.js';
import { sampleReader, sampleSize } from '../poster-time.js';
import { noFrames } from '../poster.js';
import { finishedBranch, videoColours } from '../recipe.js';
import { run, type Program } from '../run.js';
import { partOf } from '../timing.js';
import type { Stretch } from './plan.js';

/** Every codec's stretches are MP4 files, whose times are exact. WebM rounds them to milliseconds. */
export const stretchNameOf = (index: number, fileName: string) =>
  `${index}-${fileName.replace(/\.\w+$/, '.mp4')}`;

/** The file with the statistics of a stretch's frames, from which an `auto` poster is chosen. */
export const samplesNameOf = (index: number) => `${index}-samples.json`;

const decodedFrames = 'showinfo@decoded';

/**
 * The filters that give exactly a stretch's frames. The original keeps its own times whatever the seek,
 * so every stretch rounds them to the same frames.
 */
function stretchFilters({ original, plan }: Job, target: Target, { first, frames, seek }: Stretch) {
  const { start, duration } = partOf(original, plan.trim);
  return [
    `${decodedFrames}=checksum=0`,
    ...sizeFilters(original, target),
    `tpad=stop_mode=clone:stop_duration=${Math.ceil(start + duration + 1)}`,
    `setpts=PTS-round(${start}/TB)`,
    `fps=${original.frameRate.join('/')}${seek > 0 ? '' : ':start_time=0'}`,
    `trim=start_pts=${first}:end_pts=${first + frames}`,
    `setpts=PTS-${first}`,
  ];
}

function stretchBranch(job: Job, index: number, stretch: Stretch): Branch {
  const { original, spec, plan, folder } = job;
  const target = { ...plan, fit: spec.fit, ...videoColours };
  const end = ['-frames:v', String(stretch.frames)];
  const [perPeriod] = original.frameRate;
  const ticksPerSecond = perPeriod * Math.ceil(10_000 / perPeriod);
  const muxer = `-an -f mp4 -movflags +faststart -write_btrt 0 -video_track_timescale ${ticksPerSecond}`;
  const files = job.files.map((file) => ({
    ...file,
    args: [
      ...[...end, ...pictureArguments(job, file, stretch), ...muxer.split(' ')],
      `file:${join(folder, stretchNameOf(index, file.name))}`,
    ],
  }));
  const branch = finishedBranch(original, target, stretchFilters(job, target, stretch), files);
  if (plan.poster?.auto) {
    const { width, height } = sampleSize(plan.poster);
    const filters = [`scale=${width}:${height}`, 'showinfo'];
    branch.outputs.push({ filters, args: [...end, '-f', 'null', '-'] });
  }
  return branch;
}

/** Gives the names of the files, or undefined if the seek landed too late for the stretch's first frame. */
async function encodeFromSeek(
  program: Program,
  job: Job,
  [index, stretch]: [number, Stretch],
  onProgress: (fraction: number) => void,
): Promise<string[] | undefined> {
  const { original, plan, files, folder } = job;
  const rate = perSecond(original.frameRate);
  const whole = partOf(original, plan.trim);
  const part = { start: whole.start + stretch.first / rate, duration: stretch.frames / rate };
  const { samples, onInfo } = sampleReader(part);
  const decoded = { first: Infinity, last: -Infinity };
  let frames = 0;
  const seek = [...clockArguments(original), ...seekArguments(stretch.seek)];
  const graph = graphArguments(original, 0, [stretchBranch(job, index, stretch)]);
  const { errors } = await run(program, ['-progress', 'pipe:1', '-y', ...seek, ...graph], {
    onInfo(text, origin) {
      const time = frameTimeIn(text);
      if (!origin.includes('decoded')) onInfo(text);
      else if (time !== undefined) {
        // After a seek that missed the key frames, a decoder may show rubbish until it meets one.
        if (original.canSeek || text.includes(' iskey:1 '))
          decoded.first = Math.min(decoded.first, time);
        decoded.last = Math.max(decoded.last, time);
      }
    },
    onOutput(line) {
      if (!line.startsWith('frame=')) return;
      frames = Number(line.slice('frame='.length));
      onProgress(frames / stretch.frames);
    },
  });
  if (stretch.seek > 0 && decoded.first > part.start) return undefined;
  // The last picture that ffmpeg could decode fills the stretch, however early the damage began.
  const lost =
    Math.min(part.start + part.duration, original.track.times.at(-1) ?? 0) - decoded.last;
  const isDamaged = errors.length > 0 && lost > whole.duration * (1 - minDecodedShare);
  if (frames !== stretch.frames || isDamaged) throw undecodable(errors[0] ?? noFrames);

  const names = files.map(({ name }) => stretchNameOf(index, name));
  if (!plan.poster?.auto) return names;
  await writeFile(join(folder, samplesNameOf(index)), JSON.stringify(samples));
  return [...names, samplesNameOf(index)];
}

/** Encodes one stretch of every video file into the job's folder, and gives the files' names. */
export async function encodeStretch(
  program: Program,
  job: Job,
  [index, stretches]: [number, Stretch[]],
  onProgress: (fraction: number) => void,
): Promise<string[]> {
  const stretch = stretches[index];
  if (!stretch) throw new Error(`The plan has no stretch ${index}.`);
  // Some files mark frames as key frames at which a decoder cannot start, so it starts further back.
  for (const seek of new Set([stretch.seek, stretches[index - 1]?.seek ?? 0, 0])) {
    const names = await encodeFromSeek(program, job, [index, { ...stretch, seek }], onProgress);
    if (names) return names;
  }
  throw undecodable(noFrames);
}
