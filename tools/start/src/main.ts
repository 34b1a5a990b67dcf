import { once } from 'node:events';
import { resolve } from 'node:path';
import { messageOf } from 'video-style-core';
import { announce } from './announce.js';
import { chooseAddress, chooseAdminPassword } from './admin-access.js';
import { startApp } from './app-process.js';
import { prepareDemo } from './demo/prepare.js';
import { writeCliScript } from './cli-script.js';
import { loadUserConfig, prepareUserDeployment } from './user-deployment.js';
import { Run } from './run.js';

async function start(run: Run): Promise<void> {
  // This copy is made before loadConfig adds .env, whose values would hide later edits from the apps.
  const shellEnv = { ...process.env };
  const dataFolder = resolve('.video-style');
  const { options, lacksKey } = await loadUserConfig();
  const address = await chooseAddress();
  const password = await chooseAdminPassword(dataFolder);
  const deployment = lacksKey
    ? await prepareDemo(run, resolve(dataFolder, 'demo'), address.url, shellEnv)
    : await prepareUserDeployment(run, dataFolder, options, shellEnv);

  const adminEnv = { ...address.env, VIDEO_STYLE_ADMIN_PASSWORD: password.value };
  await Promise.all([
    startApp(run, deployment, 'worker', {}, async (pid) => {
      const { workers } = await deployment.videoStyle.activity();
      return workers.some(({ name }) => name.endsWith(`:${pid}`));
    }),
    startApp(run, deployment, 'admin', adminEnv, async () => {
      return (await fetch(`${address.url}/healthz`, { signal: AbortSignal.timeout(2000) })).ok;
    }),
  ]);
  const cli = await writeCliScript(run, deployment);
  announce(deployment, { url: address.url, password: password.shown, cli });
}

const run = new Run();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => run.end());
// Writing to a closed terminal fails, and that must not interrupt the shutdown.
process.stdout.on('error', () => undefined);

start(run).catch((error: unknown) => run.end(new Error(messageOf(error))));
await once(run.signal, 'abort');
if (run.failure) console.error(`\nError: ${run.failure.message}`);
else console.log('\nStopping…');
await run.tearDown();
if (!run.failure) console.log('Stopped. The data is kept for the next start.');
process.exit(run.failure ? 1 : 0);
