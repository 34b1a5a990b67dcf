import { Failure, notInstalled } from './failure.js';
import { run, type Program } from './run.js';

async function outputOf(program: Program, args: string[]): Promise<string[]> {
  const lines: string[] = [];
  try {
    await run(program, args, { onOutput: (line) => lines.push(line) });
  } catch (error) {
    if (!(error instanceof Failure) || error.cause !== 'provider') throw error;
    throw notInstalled(`${program.path} is not a working ${error.message}`);
  }
  return lines;
}

/** The names in one of ffmpeg's lists. Asked at each attempt, as ffmpeg may have been replaced. */
export async function installed(program: Program, list: 'encoders' | 'filters'): Promise<string[]> {
  const lines = await outputOf(program, [`-${list}`]);
  return lines.flatMap((line) => /^ [A-Z.]+ +(\w\S*)/.exec(line)?.[1] ?? []);
}

export async function versionOf(program: Program): Promise<string> {
  const [line = ''] = await outputOf(program, ['-version']);
  return /version (\S+)/.exec(line)?.[1] ?? 'of an unknown version';
}

/** Filters that turn HDR into ordinary colours. */
export async function toneMapper(program: Program): Promise<string[]> {
  if ((await installed(program, 'filters')).includes('zscale')) {
    return [
      'zscale=transfer=linear:npl=203',
      'format=gbrpf32le',
      'zscale=primaries=bt709',
      'tonemap=mobius:desat=0',
      'zscale=transfer=bt709:matrix=bt709:range=limited',
      'format=yuv444p',
    ];
  }
  // Many current builds leave zscale out. From ffmpeg 8, the plain scaler can do its job.
  const scaleHelp = await outputOf(program, ['-h', 'filter=scale']);
  if (scaleHelp.some((line) => line.includes('out_transfer'))) {
    return [
      'scale=out_transfer=bt709:out_primaries=bt709:out_color_matrix=bt709:out_range=tv:intent=perceptual',
      'format=yuv444p',
    ];
  }
  throw notInstalled('This ffmpeg lacks the zscale filter, which HDR videos need');
}
