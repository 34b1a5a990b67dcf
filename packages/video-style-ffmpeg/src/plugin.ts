import { createHash } from 'node:crypto';
import { parseOptions, type OutputSettings, type Plugin, type Provider } from 'video-style-core';
import { check } from './check.js';
import { probe } from './probe.js';
import { recipeVersion } from './recipe.js';
import { sync, type Rendition } from './rendition.js';
import {
  optionsSchema,
  settingDefinitions,
  type FfmpegOptions,
  type FfmpegSettings,
} from './settings.js';

const identity = { id: 'ffmpeg', label: 'ffmpeg' };

function variantOf(output: OutputSettings): string {
  const hash = createHash('sha256').update(JSON.stringify([recipeVersion, output]));
  return hash.digest('hex').slice(0, 16);
}

/**
 * Makes each style's renditions and poster with this machine's ffmpeg, for `/media` to serve. It
 * also lets formats such as AVI be added. Throws `invalid_config` if an option is invalid.
 */
export function ffmpeg(options: FfmpegOptions = {}): Plugin {
  parseOptions('ffmpeg()', optionsSchema, options);
  const provider: Provider<FfmpegSettings, Rendition, OutputSettings> = {
    ...identity,
    concurrency: options.concurrency ?? 1,
    features: ['hls', 'signed'],
    settings: settingDefinitions(options),
    assetFor: ({ output }) => ({ variant: variantOf(output), spec: output }),
    check,
    probe,
    sync,
    deliver(request) {
      const { files, poster } = request.remote;
      const sources = files.map(({ name, type }) => ({ url: request.fileUrl(name), type }));
      return poster ? { sources, poster: request.fileUrl(poster) } : { sources };
    },
  };
  return {
    name: 'video-style-ffmpeg',
    register(context) {
      context.addProvider(provider);
      context.addRetryResetHandler({ ...identity, ...context.assetRepository(identity.id) });
    },
  };
}
