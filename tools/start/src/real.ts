import { createVideoStyle, loadConfig, type VideoStyleOptions } from 'video-style-core';
import { readVariable } from 'video-style-core/internal';
import { imagekit } from 'video-style-imagekit';
import { migrated, startPrivateDatabase } from './database.js';
import type { Run, Setup } from './run.js';

/** The user's own options, and whether they need an ImageKit key that is set nowhere. */
export async function loadUserConfig() {
  const options = await loadConfig({ plugins: [imagekit()] });
  // An instance connects only when it is used, and this one is only looked at.
  const { registry } = createVideoStyle({ ...options, databaseUrl: 'postgres://unused' });
  const key = registry.providers.get('imagekit')?.settings?.privateKey;
  const places = key && [
    ...[key.option, key.fileOption],
    ...[key.env, key.fileEnv].map((name) => name && readVariable(name)),
  ];
  return { options, lacksKey: places?.every((value) => !value) ?? false };
}

export async function prepareReal(
  run: Run,
  folder: string,
  options: VideoStyleOptions,
  shellEnv: NodeJS.ProcessEnv,
): Promise<Setup> {
  const hasDatabase = Boolean(options.db ?? options.databaseUrl ?? readVariable('DATABASE_URL'));
  const env = hasDatabase ? shellEnv : await startPrivateDatabase(run, folder, shellEnv);
  const videoStyle = await migrated(run, options);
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
