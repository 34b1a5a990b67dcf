import type { Cause } from 'video-style-core';

/** An error that says why ffmpeg made nothing, and whether the asset should be retried. */
export class Failure extends Error {
  constructor(
    readonly outcome: 'retry' | 'failed',
    override readonly cause: Cause,
    message: string,
    readonly remedy?: string,
  ) {
    super(message);
  }
}

const installRemedy =
  'Install a full build of ffmpeg 5.1 or later, or point VIDEO_STYLE_FFMPEG_PATH at one.';

export const notInstalled = (problem: string) =>
  new Failure('retry', 'config', problem, installRemedy);

export const undecodable = (line: string) =>
  new Failure('failed', 'source', `ffmpeg cannot decode the original: ${line}`);

const diskRemedy = 'Free some disk space.';

/** ffmpeg's HLS muxer reports no error when the disk fills, and leaves its files cut short. */
export const unfinished = (file: string) =>
  new Failure('retry', 'config', `ffmpeg left ${file} unfinished`, diskRemedy);

/** Whether an error may concern just the track that was being decoded, so that another can work. */
export const blamesTrack = (error: unknown) =>
  error instanceof Failure &&
  (error.cause !== 'config' || /decoder/i.test(error.message)) &&
  error.cause !== 'interrupted';

/** How a run of ffmpeg ended. */
export interface Exit {
  code: number | null;
  signal: string | null;
  /** The first and last lines that ffmpeg logged as errors. */
  errors: string[];
}

const diskFull = /No space left on device|Disk quota exceeded|File too large/;
const systemError =
  /Cannot allocate memory|Input\/output error|Permission denied|No such file or directory|Too many open files|Resource temporarily unavailable/;
const missingComponent =
  /Unrecognized option|No such filter|Option not found|Unknown encoder|Decoder \(codec (?!none)\w+\) not found|no decoder found for: (?!none)/;
const badSource =
  /Invalid data found|Error while decoding|Decod(e|ing) error|not on whitelist|matches no streams|End of file|codec none|for: none|unspecified (pixel format|size)|Cannot determine format of input|received no packets|Could not open encoder before EOF/;

/** The exit statuses to which ffmpeg gives a meaning of its own. */
const interruptedStatus = 255;
const tooManyBadFramesStatus = 69;

/** Classifies what went wrong in a run. Gives undefined if the run succeeded. */
export function failureOf({ code, signal, errors }: Exit): Failure | undefined {
  const matching = (pattern: RegExp) => errors.find((line) => pattern.test(line));
  // ffmpeg 5 exits with 0 when the disk fills while it writes the index.
  const full = matching(diskFull);
  if (full) return new Failure('retry', 'config', `ffmpeg: ${full}`, diskRemedy);
  if (code === 0) return undefined;

  if (signal || code === interruptedStatus) {
    return new Failure('retry', 'interrupted', `ffmpeg was ended by ${signal ?? 'a signal'}`);
  }
  const missing = matching(missingComponent);
  if (missing) return notInstalled(`ffmpeg: ${missing}`);
  const system = matching(systemError);
  if (system) return new Failure('retry', 'config', `ffmpeg: ${system}`);

  // The first error names the cause, and the rest follow from it.
  const firstError = errors[0] ?? `exit status ${String(code)}`;
  if (code === tooManyBadFramesStatus || matching(badSource)) return undecodable(firstError);
  return new Failure('retry', 'provider', `ffmpeg: ${firstError}`);
}
