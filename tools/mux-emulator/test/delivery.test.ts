import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { start } from './support.js';

/** Decodes all that is at an address, and gives its size and number of frames. */
async function decode(url) {
  const show = ['-show_entries', 'stream=width,height,nb_read_frames', '-of', 'csv=p=0'];
  const args = ['-v', 'error', '-count_frames', '-select_streams', 'v:0', ...show, url];
  return (await promisify(execFile)('ffprobe', args)).stdout.split('\n')[0];
}

const statusOf = async (url) => (await fetch(url)).status;

it('plays a stream, an MP4 and a thumbnail only with a token that the SDK signed for them', async () => {
  const { emulator, sdk, finishedAsset } = await start();
  const asset = await finishedAsset({
    playback_policies: ['signed'],
    static_renditions: [{ resolution: 'highest' }],
  });
  const [{ id }] = asset.playback_ids;
  const { signingKeyId: keyId, signingPrivateKey: keySecret } = emulator.signingKey();
  const sign = (options = {}) => sdk.jwt.signPlaybackId(id, { keyId, keySecret, ...options });
  const base = `${emulator.url}/${id}`;
  const video = await sign();
  const image = await sign({ type: 'thumbnail', params: { width: '80' } });

  expect(await decode(`${base}.m3u8?token=${video}`)).toBe('160,120,25');
  expect(await decode(`${base}/highest.mp4?token=${video}`)).toBe('160,120,25');
  expect(await decode(`${base}/thumbnail.jpg?token=${image}&width=40`)).toBe('80,60,1');

  for (const token of ['', image, await sign({ expiration: -1 })]) {
    expect(await statusOf(`${base}.m3u8?token=${token}`)).toBe(403);
    expect(await statusOf(`${base}/highest.mp4?token=${token}`)).toBe(403);
  }
});

it('answers 412 until an asset is ready, and 404 once it is deleted', async () => {
  const { emulator, send, assetOf } = await start();
  const held = emulator.fault({ type: 'hold', on: 'encode' });
  const upload = await send({ playback_policies: ['public'] });
  await held.reached;
  const asset = await assetOf(upload);
  const url = `${emulator.url}/${asset.playback_ids[0].id}.m3u8`;
  expect(await statusOf(url)).toBe(412);
  held.clear();
  await emulator.idle();
  expect([await statusOf(url), await statusOf(`${url}?max_resolution=100p`)]).toEqual([200, 400]);
  emulator.deleteAsset(asset.id);
  expect(await statusOf(url)).toBe(404);
});
