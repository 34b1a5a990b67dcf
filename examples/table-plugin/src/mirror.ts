import { access, constants, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf, type Plugin, type Provider } from 'video-style-core';
import { z } from 'zod';

interface Settings {
  folder: string;
  url: string;
}

const retry = (error: unknown) =>
  ({ outcome: 'retry', cause: 'config', error: messageOf(error) }) as const;

/** Copies originals, unchanged, to a folder that a web server publishes. */
export function mirror(options: Partial<Settings> = {}): Plugin {
  const provider: Provider<Settings, { path: string; url: string }> = {
    id: 'mirror',
    label: 'Mirror',
    settings: {
      folder: {
        description: 'Where the copies go.',
        schema: z.string(),
        option: options.folder,
        env: 'MIRROR_FOLDER',
        storable: false,
      },
      url: {
        description: 'The address of that folder.',
        schema: z.url(),
        option: options.url,
        env: 'MIRROR_URL',
      },
    },
    checkStyle: ({ output }) =>
      (['width', 'height', 'quality', 'trim'] as const)
        .filter((field) => output[field] !== undefined)
        .map((field) => ({ field, problem: 'a mirror cannot change a video' })),
    assetFor: () => ({ variant: 'source' }),
    check: ({ settings }) =>
      access(settings.folder, constants.W_OK).then(
        () => [{ status: 'ok', message: 'The folder is writable' }],
        (error: unknown) => [{ status: 'failed', message: messageOf(error), remedy: 'Mount it.' }],
      ),
    async sync(attempt) {
      const { settings, video, environment, signal } = attempt;
      const name = `${environment}-${video.id}.${video.extension}`;
      const remote = attempt.remote ?? {
        path: join(settings.folder, name),
        url: `${settings.url}/${name}`,
      };
      await attempt.record(remote);
      const bytes = await attempt.source.stream();
      try {
        await writeFile(remote.path, bytes, { signal });
        return { outcome: 'synced', remote };
      } catch (error) {
        signal.throwIfAborted();
        return retry(error);
      } finally {
        bytes.destroy();
      }
    },
    async remove({ remote }) {
      try {
        // A missing file is success, but a missing folder is a missing mount.
        await access(dirname(remote.path));
        await rm(remote.path, { force: true });
        return { outcome: 'removed' };
      } catch (error) {
        return retry(error);
      }
    },
    deliver: ({ remote, video }) => ({ sources: [{ url: remote.url, type: video.type }] }),
  };
  return {
    name: 'mirror',
    register(context) {
      const { id, label } = provider;
      context.addProvider(provider);
      context.addRetryResetHandler({ id, label, ...context.assetRepository(id) });
    },
  };
}
