import { join } from 'node:path';
import { createVideoStyle, type VideoStyle, type VideoStyleOptions } from 'video-style-core';
import { startPostgres } from 'video-style-services';
import type { Run } from './run.js';
import { replaceEnvironment, omitVariables } from './variables.js';

/** Starts a PostgreSQL that keeps its data, and points this process and the returned environment at it. */
export async function startPrivateDatabase(run: Run, folder: string, base: NodeJS.ProcessEnv) {
  console.log('Starting PostgreSQL…');
  const postgres = await startPostgres({ folder: join(folder, 'postgres') });
  run.atEnd(() => postgres.stop());
  // Variables such as PGSSLMODE are dropped, because the user set them for another server.
  const env = { ...omitVariables(base, /^PG[A-Z_]+$/), DATABASE_URL: postgres.url };
  replaceEnvironment(env);
  return env;
}

/** Opens a migrated instance, which is closed when the run ends. */
export async function openMigrated(run: Run, options: VideoStyleOptions): Promise<VideoStyle> {
  const videoStyle = createVideoStyle(options);
  run.atEnd(() => videoStyle.close());
  await videoStyle.migrate();
  return videoStyle;
}
