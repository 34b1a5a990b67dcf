import { createVideoStyle, loadConfig, type VideoStyleOptions } from 'video-style-core';
import { readVariable } from 'video-style-core/internal';
import { imagekit } from 'video-style-imagekit';
import { openMigrated, startPrivateDatabase } from './database.js';
import type { Run, Deployment } from './run.js';

/** Loads the user's options. `lacksKey` is true if they use ImageKit and no key is set. */
export async function loadUserConfig() {
  const options = await loadConfig({ plugins: [imagekit()] });
  // An instance connects only when it is used, and only this one's registry is read.
  const { registry } = createVideoStyle({ ...options, databaseUrl: 'postgres://unused' });
  const key = registry.providers.get('imagekit')?.settings?.privateKey;
  const keySources = key && [
    ...[key.option, key.fileOption],
    ...[key.env, key.fileEnv].map((name) => name && readVariable(name)),
  ];
  return { options, lacksKey: keySources?.every((value) => !value) ?? false };
}

/** Prepares the user's own deployment, on a private PostgreSQL if no database is configured. */
export async function prepareUserDeployment(
  run: Run,
  folder: string,
  options: VideoStyleOptions,
  shellEnv: NodeJS.ProcessEnv,
): Promise<Deployment> {
  const hasDatabase = Boolean(options.db ?? options.databaseUrl ?? readVariable('DATABASE_URL'));
  const env = hasDatabase ? shellEnv : await startPrivateDatabase(run, folder, shellEnv);
  const videoStyle = await openMigrated(run, options);
  const providers = [...videoStyle.registry.providers.values()].map(({ label }) => label);
  const database = hasDatabase ? 'your database' : 'a private PostgreSQL';
  const description = {
    intro: [
      `video-style is running on ${database}, with ${providers.join(' and ') || 'no provider'}.`,
    ],
    command: 'status',
    outro: [],
  };
  return { folder, cwd: process.cwd(), env, videoStyle, description };
}
