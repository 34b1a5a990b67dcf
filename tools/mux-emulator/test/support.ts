import { readFile } from 'node:fs/promises';
import Mux from '@mux/mux-node';
import { clip } from 'video-style-test-kit';
import { onTestFinished } from 'vitest';
import { startMuxEmulator, type EmulatorOptions } from '../src/index.js';

/** An emulator without a rate limit, and the real SDK pointed at it. */
export async function start(options?: EmulatorOptions) {
  const emulator = await startMuxEmulator({ postsPerSecond: Infinity, ...options });
  onTestFinished(() => emulator.close());
  const { url: baseURL, tokenId, tokenSecret, webhookSecret } = emulator;
  const sdk = new Mux({ baseURL, tokenId, tokenSecret, webhookSecret, maxRetries: 0 });
  const create = (settings = {}) =>
    sdk.video.uploads.create({ cors_origin: '*', new_asset_settings: settings });

  async function send(settings = {}, bytes?: Buffer) {
    const upload = await create(settings);
    await fetch(upload.url, { method: 'PUT', body: bytes ?? (await readFile(await clip())) });
    return upload;
  }
  async function assetOf({ id }) {
    return sdk.video.assets.retrieve((await sdk.video.uploads.retrieve(id)).asset_id);
  }
  async function finishedAsset(settings = {}, bytes?: Buffer) {
    const upload = await send(settings, bytes);
    await emulator.idle();
    return assetOf(upload);
  }
  return { emulator, sdk, create, send, assetOf, finishedAsset };
}
