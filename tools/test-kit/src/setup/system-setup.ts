import { ensureProgram } from 'video-style-services';
import { ensurePrograms } from './ensure-programs.js';

/** Installs every program that system tests use, and returns a teardown that repeats any warning. */
export default async function setup(): Promise<() => void> {
  const [s3Warning] = await Promise.all([
    warningIfNoS3(),
    ensurePrograms(['chromium', 'ffmpeg', 'postgres', 'redis-server', 'pgbouncer']),
  ]);
  const warn = () => {
    if (s3Warning) console.error(s3Warning);
  };
  warn();
  return warn;
}

async function warningIfNoS3(): Promise<string | undefined> {
  try {
    await ensureProgram('weed');
    return undefined;
  } catch (error) {
    if (process.env.REQUIRE_S3_TESTS) throw error;
    const rule = '!'.repeat(80);
    return ['', rule, 'THE S3 TESTS ARE SKIPPED.', (error as Error).message, rule, ''].join('\n');
  }
}
