import type { Plugin } from 'video-style-core';
import { checkStyle } from './check-style.js';
import { deliver } from './deliver.js';
import { checkOptions, type ImageKitOptions } from './options.js';
import type { Remote } from './remote.js';
import { defineSettings, type Settings } from './settings.js';

const identity = { id: 'imagekit', label: 'ImageKit' };

/** Syncs videos to ImageKit, delivers them from there, and takes part in retry resets. */
export function imagekit(options: ImageKitOptions = {}): Plugin {
  const settings = defineSettings(options);
  checkOptions(options, Object.keys(settings));
  return {
    name: 'video-style-imagekit',
    register(context) {
      context.addProvider<Settings, Remote, undefined>({
        ...identity,
        concurrency: options.concurrency,
        settings,
        features: ['hls', 'signed'],
        checkStyle,
        assetFor: () => ({ variant: 'source' }),
        deliver,
        // These load the SDK's client, which most commands never need.
        check: async (check) => (await import('./check.js')).check(check),
        sync: async (attempt) => (await import('./sync.js')).sync(attempt),
        remove: async (attempt) => (await import('./remove.js')).remove(attempt),
      });
      context.addRetryResetHandler({ ...identity, ...context.assetRepository(identity.id) });
    },
  };
}
