import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../src/index.js';
import { scratch } from './scratch.js';

async function ask(url, sql) {
  const client = new pg.Client(url);
  try {
    await client.connect();
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

async function start(options) {
  const server = await startPostgres(options);
  onTestFinished(() => server.stop());
  return server;
}

test('a durable cluster in a closed folder keeps its data, even past a stale pid file', async () => {
  const parent = await scratch();
  const folder = join(parent, "it's my data");
  const first = await start({ folder });
  await ask(first.url, 'create table kept as select 1 as n');
  expect(await ask(first.url, 'show fsync')).toEqual([{ fsync: 'on' }]);
  await expect(ask(first.url.replace('@', 'x@'), 'select')).rejects.toThrow('password');
  await expect(startPostgres({ folder })).rejects.toThrow('already running');
  await first.stop();

  // After a reboot the old number may well belong to some other live process.
  await writeFile(join(folder, 'cluster/data/postmaster.pid'), `${process.pid}\n`);
  const second = await start({ folder, settings: { work_mem: '9MB' } });
  expect(await ask(second.url, 'table kept')).toEqual([{ n: 1 }]);
  expect(await ask(second.url, 'show work_mem')).toEqual([{ work_mem: '9MB' }]);
  expect((await stat(parent)).mode & 0o777).toBe(0o700);
});

test("a server that cannot start says why, in the server's words", async () => {
  await expect(startPostgres({ settings: { work_mem: 'lots' } })).rejects.toThrow(
    /did not start.*invalid value for parameter "work_mem"/s,
  );
});

test.for(['exits', 'is killed'])('it sits out Ctrl-C, but ends when its parent %s', async (end) => {
  const folder = await scratch();
  const script = `
    import { startPostgres } from '${new URL('../dist/index.js', import.meta.url)}';
    const { url } = await startPostgres({ folder: process.argv[1] });
    process.on('SIGINT', () => console.log('interrupted')).stdin.resume();
    console.log(url);`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script, folder], {
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const url = String(await once(parent.stdout, 'data')).trim();

  // A terminal signals the whole process group.
  process.kill(-Number(parent.pid), 'SIGINT');
  await once(parent.stdout, 'data');
  expect(await ask(url, 'select 1 as n')).toEqual([{ n: 1 }]);

  if (end === 'exits') parent.stdin.end();
  else parent.kill('SIGKILL');
  const pidFile = join(folder, 'cluster/data/postmaster.pid');
  await expect.poll(() => existsSync(pidFile), { timeout: 30_000 }).toBe(false);
});
