import type { Cause } from 'video-style-core';

/** A reason that ffmpeg made nothing, with what should happen to the asset. */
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

/** How a run of ffmpeg ended. */
export interface Exit {
  code: number | null;
  signal: string | null;
  /** The first and last lines that it logged as errors. */
  errors: string[];
}

const diskFull = /No space left on device|Disk quota exceeded|File too large/;
const machineTrouble =
  /Cannot allocate memory|Input\/output error|Permission denied|No such file or directory|Too many open files|Resource temporarily unavailable/;
const missingPart =
  /Unrecognized option|No such filter|Option not found|Unknown encoder|Decoder \(codec (?!none)\w+\) not found|no decoder found for: (?!none)/;
const badSource =
  /Invalid data found|Error while decoding|Decod(e|ing) error|not on whitelist|matches no streams|End of file|codec none|for: none|unspecified (pixel format|size)|Cannot determine format of input|received no packets|Could not open encoder before EOF/;

/** ffmpeg's own exit statuses. */
const interruptedStatus = 255;
const tooManyBadFramesStatus = 69;

/** What went wrong in a run, if anything. */
export function failureOf({ code, signal, errors }: Exit): Failure | undefined {
  const matching = (pattern: RegExp) => errors.find((line) => pattern.test(line));
  // ffmpeg 5 exits with 0 when the disk fills while it writes the index.
  const full = matching(diskFull);
  if (full) return new Failure('retry', 'config', `ffmpeg: ${full}`, 'Free some disk space.');
  if (code === 0) return undefined;

  if (signal || code === interruptedStatus) {
    return new Failure('retry', 'interrupted', `ffmpeg was ended by ${signal ?? 'a signal'}`);
  }
  const missing = matching(missingPart);
  if (missing) return notInstalled(`ffmpeg: ${missing}`);
  const trouble = matching(machineTrouble);
  if (trouble) return new Failure('retry', 'config', `ffmpeg: ${trouble}`);

  // The first error names the cause, and the rest follow from it.
  const telling = errors[0] ?? `exit status ${String(code)}`;
  if (code === tooManyBadFramesStatus || matching(badSource)) return undecodable(telling);
  return new Failure('retry', 'provider', `ffmpeg: ${telling}`);
}
