import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { ensureProgram, findProgram } from '../src/index.js';
import { scratch } from './scratch.js';

let machine: string;

// Each test pretends to be an ordinary user, whose only programs are the scripts written below.
beforeEach(async () => {
  machine = await scratch();
  vi.stubEnv('PATH', `${machine}/first:${machine}/bin`);
  vi.stubEnv('XDG_CACHE_HOME', machine);
  vi.spyOn(process, 'getuid').mockReturnValue(1000);
  vi.spyOn(console, 'error').mockReturnValue();
});

async function program(path, script = '') {
  const file = join(machine, path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return file;
}

const recordCall = () => `echo "$*" >> "${machine}/calls"`;
const calls = async () => (await readFile(join(machine, 'calls'), 'utf8')).trim().split('\n');
const placeRedis = (folder) =>
  `/bin/mkdir -p "${folder}"; /bin/cp "${machine}/package" "${folder}/redis-server"`;

test('a wrapper that does not work is passed over', async () => {
  await program('first/redis-server', 'exit 1');
  const real = await program('bin/redis-server');
  expect(await findProgram('redis-server')).toBe(real);
});

test('programs that belong together come from one folder', async () => {
  await program('first/ffprobe');
  await program('bin/ffmpeg');
  const ffprobe = await program('bin/ffprobe');
  expect(await findProgram('ffprobe')).toBe(ffprobe);
});

test('a missing program is installed once, from conda-forge only, and not by looking', async () => {
  const bin = `${machine}/video-style/redis-server/bin`;
  await program('package');
  await program('bin/micromamba', `${recordCall()}; ${placeRedis(bin)}`);
  expect(await findProgram('redis-server')).toBeUndefined();

  const paths = await Promise.all([ensureProgram('redis-server'), ensureProgram('redis-server')]);
  expect(paths).toEqual([`${bin}/redis-server`, `${bin}/redis-server`]);
  expect(await calls()).toEqual([
    expect.stringContaining('--override-channels --channel conda-forge redis-server'),
  ]);
});

test("a broken-off conda installation is not used; the system's package is", async () => {
  await program('package');
  await program(
    'bin/micromamba',
    `${placeRedis(`${machine}/video-style/redis-server/bin`)}; exit 1`,
  );
  await program('bin/apt-get');
  await program('bin/sudo', `${recordCall()}; ${placeRedis(`${machine}/bin`)}`);
  expect(await ensureProgram('redis-server')).toBe(`${machine}/bin/redis-server`);
  expect(await calls()).toEqual([
    '--non-interactive apt-get update',
    '--non-interactive apt-get install -y redis-server',
  ]);
});

test('when nothing can install, the error says why and gives the command', async () => {
  await program('bin/apt-get');
  await expect(ensureProgram('redis-server')).rejects.toThrow(
    'Redis is missing and could not be installed. micromamba is not on PATH. ' +
      'apt-get needs root, and sudo is not on PATH.\n' +
      'Run this, then try again:\n' +
      '  sudo apt-get update && sudo apt-get install -y redis-server',
  );
  await expect(ensureProgram('weed')).rejects.toThrow('-c conda-forge seaweedfs');
});
