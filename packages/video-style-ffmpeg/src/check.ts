import type { CheckContext, Finding } from 'video-style-core';
import { installedEncoders, versionOf } from './capabilities.js';
import { assertEncoders } from './codecs.js';
import { Failure } from './failure.js';
import type { FfmpegSettings } from './settings.js';

function findingOf(error: unknown, prefix = ''): Finding {
  if (!(error instanceof Failure)) throw error;
  return { status: 'failed', message: prefix + error.message, remedy: error.remedy };
}

/** Finds out whether this machine's ffmpeg can make every configured style. */
export async function check(context: CheckContext<FfmpegSettings>): Promise<Finding[]> {
  const program = { path: context.settings.path, signal: context.signal };
  let version: string, encoders: string[];
  try {
    [version, encoders] = await Promise.all([versionOf(program), installedEncoders(program)]);
  } catch (error) {
    return [findingOf(error)];
  }

  const findings: Finding[] = [{ status: 'ok', message: `ffmpeg ${version} runs` }];
  for (const { name, output } of context.styles) {
    try {
      assertEncoders(output, encoders);
    } catch (error) {
      findings.push(findingOf(error, `Style ${name}: `));
    }
  }
  return findings;
}
