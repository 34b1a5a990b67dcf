import * as Args from '@oclif/core/args';
import * as Flags from '@oclif/core/flags';
import type { InferredFlags } from '@oclif/core/interfaces';
import { causes, type Cause, type RetryOptions } from 'video-style-core';

// Unless told otherwise, oclif fills a missing argument from standard input.
export const requiredArg = (description: string) =>
  Args.string({ description, required: true, ignoreStdin: true });
export const optionalArg = (description: string) => Args.string({ description, ignoreStdin: true });

export const videoArg = () => requiredArg("The video's id or ref.");
export const settingArg = () => requiredArg('A key that `video-style settings` lists.');

export const textFlag = (helpValue: string, summary: string) =>
  Flags.string({ helpValue, summary });
export const countFlag = (summary: string) => Flags.integer({ helpValue: 'N', summary });
export const switchFlag = (summary: string) => Flags.boolean({ summary });

export const listFlag = (helpValue: string, summary: string) =>
  Flags.string({
    helpValue,
    summary: `${summary} Repeat it, or use commas.`,
    multiple: true,
    // Without this, the flag would also take a stray word that follows its value.
    multipleNonGreedy: true,
    delimiter: ',',
  });

export const reasonFlag = { reason: textFlag('TEXT', 'Why, for the history.') };
export const yesFlag = { yes: Flags.boolean({ char: 'y', summary: 'Do not ask.' }) };
export const dryRunFlag = { 'dry-run': switchFlag('Count, and change nothing.') };

export const pageFlags = {
  limit: countFlag('Rows in a page, up to 500. Default: 50.'),
  after: textFlag('ID', 'The page of rows older than this one.'),
};

export const retryFlags = {
  ...dryRunFlag,
  provider: listFlag('ID', 'Only this provider.'),
  cause: listFlag('CAUSE', `Only this cause: ${causes.join(', ')}.`),
  asset: listFlag('ID', 'Only this asset.'),
  limit: countFlag('At most this many, over all providers.'),
  ...reasonFlag,
};

export const attribution = ({ reason }: { reason: string | undefined }) => ({ via: 'cli', reason });

export function retryOptions(flags: InferredFlags<typeof retryFlags>): RetryOptions {
  return {
    providers: flags.provider,
    // The library checks these, like every other value.
    causes: flags.cause as Cause[] | undefined,
    assetIds: flags.asset,
    limit: flags.limit,
    dryRun: flags['dry-run'],
    ...attribution(flags),
  };
}
