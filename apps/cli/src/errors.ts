import { CLIError } from '@oclif/core/errors';
import { messageOf, VideoStyleError } from 'video-style-core';

/** What the user typed for the library's fields, where the names differ. */
const typedNames: Partial<Record<string, string>> = {
  providers: 'provider',
  causes: 'cause',
  assetIds: 'asset',
  spreadMs: 'spread',
  timeoutMs: 'timeout',
  sources: 'source',
  video: 'id',
};

export const usageError = (message: string) => new VideoStyleError('invalid_input', message);

/** Rewords the library's complaint about a field as one about a command's flag or argument. */
export function inTypedTerms(error: unknown, flags: object = {}, args: object = {}): unknown {
  if (!(error instanceof VideoStyleError) || error.field === undefined) return error;
  const problem = error.message.slice(error.field.length);
  for (const name of [error.field, typedNames[error.field] ?? '']) {
    if (name in flags) return usageError(`--${name}${problem}`);
    if (name in args) return usageError(name.toUpperCase() + problem);
  }
  return error;
}

function parserMessage({ message }: Error): string {
  const line = message
    .replace(/\s*See more help with --help/g, '')
    .replace(/^Parsing (--\S+)\s+/, '$1: ')
    .replace(/^command (.*) not found\.?$/is, (_, id: string) => {
      return `"video-style ${id.replaceAll(':', ' ')}" is not a command`;
    })
    .replace(/\s*\n\s*/g, ' ');
  return `${line.replace(/\.$/, '')}. See --help.`;
}

export function describeFailure(error: unknown) {
  if (error instanceof CLIError) {
    return { code: 'invalid_input', message: parserMessage(error), exitCode: 2 };
  }
  const code = error instanceof VideoStyleError ? error.code : 'internal';
  return { code, message: messageOf(error), exitCode: code === 'invalid_input' ? 2 : 1 };
}
