import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { MuxEmulator } from 'video-style-mux-emulator';
import { sha256 } from './catalog.js';

const timeoutMs = 30_000;

/** Fetches a source. Gives the checksum of the upload that it plays, or else the reply's status. */
export async function play(url: string, mux: MuxEmulator): Promise<string | number> {
  // `fetch` would take several times the CPU.
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = get(url, { timeout: timeoutMs }, resolve).on('error', reject);
    request.on('timeout', () => request.destroy(new Error(`${url} gave no answer.`)));
  });
  const body = await buffer(response);
  if (response.statusCode !== 200) return response.statusCode ?? 0;
  const isWholeMp4 = ['ftyp', 'moov', 'mdat'].every((box) => body.includes(box));
  if (!url.startsWith(`${mux.url}/`) || !isWholeMp4) return sha256(body);
  // Mux encodes anew, so only its records tell which upload an MP4 was made from.
  const asset = mux
    .listAssets()
    .find((each) => each.playbackIds.some(({ id }) => url.includes(id)));
  return asset?.sha256 ?? sha256(body);
}
