import { mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ensureProgram, startPostgres, startRedis } from 'video-style-services';
import { shareTestRun } from './test-run.js';

const ambientSetting = /^(DATABASE_URL$|REDIS_URL$|PG[A-Z]|IMAGE_?KIT_|VIDEO_STYLE_|AWS_)/;

/** Prepares one run of vitest, and returns its teardown. */
export default async function setup(): Promise<() => Promise<void>> {
  shutOutRealServices();
  const [[chromiumPath, ffmpeg], s3Warning] = await Promise.all([
    ensurePrograms(),
    warningIfNoS3(),
  ]);
  const [postgres, redis, browser] = await Promise.all([
    startPostgres(),
    startRedis(),
    startBrowser(chromiumPath),
  ]);
  const folder = await mkdtemp(join(tmpdir(), 'video-style-tests-'));
  await putFfmpegOnPath(ffmpeg, join(folder, 'bin'));
  shareTestRun({
    folder,
    postgresUrl: postgres.url,
    redisUrl: redis.url,
    browserUrl: browser.wsEndpoint(),
    ffmpeg,
    hasS3: !s3Warning,
  });
  if (s3Warning) console.error(s3Warning);

  return async () => {
    await Promise.all([postgres.stop(), redis.stop(), browser.close()]);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    if (s3Warning) console.error(s3Warning);
  };
}

/** A headless Chromium that reaches only this machine. */
function startBrowser(executablePath: string) {
  const offline = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  ];
  return chromium.launchServer({
    executablePath,
    host: '127.0.0.1',
    args: ['--disable-gpu', ...offline],
  });
}

function shutOutRealServices(): void {
  for (const name of Object.keys(process.env)) {
    if (ambientSetting.test(name)) Reflect.deleteProperty(process.env, name);
  }
  // Below the ports that freePort() and the kernel hand out, so no test's server ever gets it.
  process.env.IMAGEKIT_BASE_URL = 'http://127.0.0.1:2';
  process.env.AWS_EC2_METADATA_DISABLED = 'true';
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  // Otherwise the AWS SDK reads the developer's own profile.
  process.env.AWS_CONFIG_FILE = process.env.AWS_SHARED_CREDENTIALS_FILE = '/dev/null';
}

/** Names all that cannot be installed at once, so that one round of commands is enough. */
async function ensurePrograms() {
  const programs = [
    ensureProgram('chromium'),
    ensureProgram('ffmpeg'),
    ensureProgram('postgres'),
    ensureProgram('redis-server'),
    ensureProgram('pgbouncer'),
  ] as const;
  const problems = (await Promise.allSettled(programs))
    .filter((outcome) => outcome.status === 'rejected')
    .map((outcome) => (outcome.reason as Error).message);
  if (problems.length > 0) throw new Error(problems.join('\n\n'));
  return Promise.all(programs);
}

/** By links, as ffmpeg's own folder may hold programs that would shadow the machine's. */
async function putFfmpegOnPath(ffmpeg: string, bin: string): Promise<void> {
  await mkdir(bin);
  for (const name of ['ffmpeg', 'ffprobe']) {
    await symlink(join(dirname(ffmpeg), name), join(bin, name));
  }
  process.env.PATH = [bin, process.env.PATH].join(delimiter);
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
