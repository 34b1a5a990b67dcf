import { readdirSync } from 'node:fs';
import { cp, readdir, readFile } from 'node:fs/promises';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createVideoStyle } from 'video-style-core';
import { ffmpeg } from 'video-style-ffmpeg';
import { imagekit } from 'video-style-imagekit';
import { startImageKitEmulator } from 'video-style-imagekit-emulator';
import { createDatabase, tempDir } from 'video-style-test-kit';
import { runCronOnce } from 'video-style-worker';
import { describe, expect, it, onTestFinished } from 'vitest';

const released = fileURLToPath(new URL('released', import.meta.url));

const schemaOf = ({ query }) =>
  query(`select concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default) as line
    from information_schema.columns where table_schema = 'public'
    union select indexdef from pg_indexes where schemaname = 'public' order by 1`);

describe.each(readdirSync(released))('the data that %s wrote', (version) => {
  const read = (name) => readFile(join(released, version, name), 'utf8');

  async function open() {
    const [database, storageDir, emulator] = await Promise.all([
      createDatabase(),
      tempDir(),
      startImageKitEmulator(),
    ]);
    await database.query(await read('database.sql'));
    await cp(join(released, version, 'storage'), storageDir, { recursive: true });
    const videoStyle = createVideoStyle({
      databaseUrl: database.url,
      storageDir,
      environment: 'sample',
      plugins: [imagekit({ baseUrl: emulator.url, privateKey: emulator.privateKey }), ffmpeg()],
      styles: { default: {}, local: { provider: 'ffmpeg', width: 32 } },
    });
    onTestFinished(() => Promise.all([videoStyle.close(), emulator.close()]));
    await videoStyle.migrate();
    return { database, storageDir, emulator, videoStyle };
  }

  it('migrates to the schema of a fresh database', async () => {
    const fresh = await createDatabase();
    const videoStyle = createVideoStyle({ databaseUrl: fresh.url });
    await videoStyle.migrate().finally(() => videoStyle.close());
    expect(await schemaOf((await open()).database)).toEqual(await schemaOf(fresh));
  });

  it('keeps its addresses, and serves the files behind them', async () => {
    const { videoStyle } = await open();
    const delivered = JSON.parse(await read('delivered.json'));
    expect([
      await videoStyle.deliver('synced'),
      await videoStyle.deliver('synced', 'local'),
    ]).toMatchObject(delivered);

    const server = createServer(videoStyle.serveMedia).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    for (const url of [delivered[1].poster, ...delivered[1].sources.map((source) => source.url)]) {
      const response = await fetch(`http://127.0.0.1:${server.address().port}${url}`);
      expect([response.status, (await response.arrayBuffer()).byteLength > 0]).toEqual([200, true]);
    }
  });

  it('keeps its states and history, and its unfinished work gets done', async () => {
    const { videoStyle, emulator, storageDir } = await open();
    expect((await videoStyle.status()).totals).toMatchObject({
      synced: 4,
      due: 1,
      failed: 1,
      pending_delete: 2,
    });
    const { entries } = await videoStyle.history();
    expect(entries.map(({ action }) => action)).toEqual([
      'remove-video',
      'retry-due-now',
      'set-setting',
    ]);
    const [waiting] = (await videoStyle.assets.list({ status: 'due' })).assets;
    expect((await videoStyle.assets.get(waiting.id)).history).toMatchObject([
      { cause: 'provider' },
    ]);

    await videoStyle.settings.set('imagekit.urlEndpoint', emulator.urlEndpoint);
    await videoStyle.retries.retryFailed();
    expect((await runCronOnce(videoStyle)).attempts).toMatchObject({ synced: 2, removed: 2 });
    expect(emulator.files().map(({ sha256 }) => sha256)).toEqual(
      [1, 2].map(() => waiting.video.checksum),
    );
    const left = await readdir(join(storageDir, 'video-style/sample'));
    expect(left.filter((name) => !name.endsWith('.marker'))).toHaveLength(3);
  });
});
