import { join } from 'node:path';
import { createVideoStyle, type VideoStyle, type VideoStyleOptions } from 'video-style-core';
import { startPostgres } from 'video-style-services';
import type { Run } from './run.js';
import { adoptEnvironment, without } from './variables.js';

/** Starts a durable cluster, and points this process and the returned environment at it. */
export async function startPrivateDatabase(run: Run, folder: string, base: NodeJS.ProcessEnv) {
  console.log('Starting PostgreSQL…');
  const postgres = await startPostgres({ folder: join(folder, 'postgres') });
  run.atEnd(() => postgres.stop());
  // PGSSLMODE and its kin are meant for some other server.
  const env = { ...without(base, /^PG[A-Z_]+$/), DATABASE_URL: postgres.url };
  adoptEnvironment(env);
  return env;
}

export async function migrated(run: Run, options: VideoStyleOptions): Promise<VideoStyle> {
  const videoStyle = createVideoStyle(options);
  run.atEnd(() => videoStyle.close());
  await videoStyle.migrate();
  return videoStyle;
}
