import ImageKit from '@imagekit/nodejs';
import { onTestFinished } from 'vitest';
import { startImageKitEmulator, type EmulatorOptions } from '../src/index.js';

/** An emulator, and the real SDK pointed at it. */
export async function start(options?: EmulatorOptions) {
  const emulator = await startImageKitEmulator(options);
  onTestFinished(() => emulator.close());
  const sdk = new ImageKit({
    privateKey: emulator.privateKey,
    baseURL: emulator.url,
    maxRetries: 0,
  });
  const upload = (fileName: string, bytes: string | Buffer = 'bytes', fields = {}) =>
    sdk.files.upload({
      file: new File([bytes], 'x'),
      fileName,
      useUniqueFileName: false,
      ...fields,
    });
  const get = (path: string, init?: RequestInit) => fetch(emulator.urlEndpoint + path, init);
  return { emulator, sdk, upload, get };
}
