import { get, type IncomingMessage } from 'node:http';
import { apiError } from './reply.js';

const headersTimeoutMs = 8000;
const maxRedirects = 5;

const downloadFailed = (why: string) =>
  apiError(400, `Unable to download the file from the URL: ${why}.`);

/** Redirects are followed by hand, so that each address is checked. */
async function download(address: string, redirects = 0): Promise<IncomingMessage> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'http:' || !/^(localhost|\[::1\]|127(\.\d+){3})$/.test(url.hostname)) {
    throw downloadFailed('the emulator fetches only http addresses on loopback');
  }
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = get(url, { agent: false }, resolve).on('error', (error) => {
      reject(downloadFailed(error.message || 'no connection'));
    });
    const timer = setTimeout(() => request.destroy(new Error('timed out')), headersTimeoutMs);
    for (const event of ['response', 'close']) request.on(event, () => clearTimeout(timer));
  });
  if (response.statusCode === 200) return response;
  response.destroy();
  const { location } = response.headers;
  if (location && redirects < maxRedirects) {
    return download(new URL(location, url).href, redirects + 1);
  }
  throw downloadFailed(`status ${String(response.statusCode)}`);
}

async function* bodyOf(response: AsyncIterable<Buffer>) {
  try {
    yield* response;
  } catch {
    throw downloadFailed('the connection was cut');
  }
}

/** The bytes that a `file` sent as text stands for: a URL, a data URI or bare base64. */
export async function bytesOfTextField(text: string): Promise<AsyncIterable<Buffer> | Buffer[]> {
  if (/^https?:\/\//i.test(text)) return bodyOf(await download(text));
  const base64 = text.replace(/^data:[^,]*;base64,/, '');
  if (/[^A-Za-z0-9+/=\s]/.test(base64)) {
    throw apiError(400, 'The file parameter is not a binary, a base64 string or a URL.');
  }
  return [Buffer.from(base64, 'base64')];
}
