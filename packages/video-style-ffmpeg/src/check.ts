import type { CheckContext, Finding } from 'video-style-core';
import { installed, toneMapper, versionOf } from './capabilities.js';
import { encoderArguments } from './codecs.js';
import { Failure } from './failure.js';
import type { FfmpegSettings } from './settings.js';

function findingOf(error: unknown, status: Finding['status'], prefix = ''): Finding {
  if (!(error instanceof Failure)) throw error;
  return { status, message: prefix + error.message, remedy: error.remedy };
}

/** Finds out whether this machine's ffmpeg can make every configured style. */
export async function check(context: CheckContext<FfmpegSettings>): Promise<Finding[]> {
  const program = { path: context.settings.path, signal: context.signal };
  let version: string, encoders: string[];
  try {
    [version, encoders] = await Promise.all([versionOf(program), installed(program, 'encoders')]);
  } catch (error) {
    return [findingOf(error, 'failed')];
  }

  const findings: Finding[] = [{ status: 'ok', message: `ffmpeg ${version} runs` }];
  for (const { name, output } of context.styles) {
    try {
      for (const codec of output.codecs) encoderArguments(codec, output, encoders);
    } catch (error) {
      findings.push(findingOf(error, 'failed', `Style ${name}: `));
    }
  }
  await toneMapper(program).catch((error: unknown) => findings.push(findingOf(error, 'warning')));
  return findings;
}
