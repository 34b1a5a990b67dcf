import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';
import type { Config } from '../config/config.js';
import { messageOf, VideoStyleError } from '../errors.js';
import { formatDuration } from '../input/duration.js';
import { assertWithinLimit, refusal } from '../probe/probe.js';

const maxRedirects = 5;
const silenceMs = 30_000;

export const isWebAddress = (text: string) => /^https?:\/\//i.test(text);

/** An address without the parts that may grant access. */
export const displayUrl = (url: string) =>
  url.replace(/[?#].*$/s, '').replace(/^([^/]*\/\/)[^/]*@/, '$1');

/** The agent checks the address that it connects to, so a second DNS answer cannot get round it. */
function get(url: URL, allowed: Config['allowPrivateUrls'], signal: AbortSignal) {
  const agent = useAgent(url.href, {
    allowPrivateIPAddress: allowed === true,
    allowIPAddressList: Array.isArray(allowed) ? allowed : [],
  });
  return new Promise<IncomingMessage>((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const options = { agent, signal, timeout: silenceMs, headers: { 'user-agent': 'video-style' } };
    const request = (url.protocol === 'https:' ? https : http)
      .get(url, options, (reply) => resolve((response = reply)))
      .on('error', reject)
      .on('timeout', () => {
        (response ?? request).destroy(new Error(`no data for ${formatDuration(silenceMs)}`));
      });
  });
}

async function follow(address: string, config: Config, signal: AbortSignal) {
  let url = new URL(address);
  for (let redirects = 0; redirects <= maxRedirects; redirects += 1) {
    if (!isWebAddress(url.href)) throw new Error('it redirects to something other than http(s)');
    const response = await get(url, config.allowPrivateUrls, signal);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.destroy();
    const isRedirect = statusCode >= 300 && statusCode < 400;
    if (!isRedirect || !headers.location) throw new Error(`the server answered ${statusCode}`);
    url = new URL(headers.location, url);
  }
  throw new Error(`more than ${maxRedirects} redirects`);
}

export async function* download(address: string, config: Config): AsyncGenerator<Uint8Array> {
  const name = displayUrl(address);
  const signal = AbortSignal.timeout(config.downloadTimeout);
  let response: IncomingMessage | undefined;
  try {
    response = await follow(address, config, signal);
    assertWithinLimit(name, Number(response.headers['content-length'] ?? 0), config.maxFileSize);
    yield* response as AsyncIterable<Uint8Array>;
    signal.throwIfAborted();
  } catch (error) {
    if (error instanceof VideoStyleError) throw error;
    if (/^DNS lookup .* is not allowed/.test(messageOf(error))) {
      const problem =
        'leads to a private or loopback address. VIDEO_STYLE_ALLOW_PRIVATE_URLS allows it';
      throw refusal('forbidden_url', name, problem);
    }
    const reason = signal.aborted
      ? `it timed out after ${formatDuration(config.downloadTimeout)} (VIDEO_STYLE_DOWNLOAD_TIMEOUT)`
      : messageOf(error);
    throw refusal('download_failed', name, `could not be downloaded: ${reason}`);
  } finally {
    response?.destroy();
  }
}
