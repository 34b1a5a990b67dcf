import { createHmac } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { sendFile } from 'video-style-emulator-kit';
import { mediaTypeOf, type Account } from './account.js';
import type { CachedReply } from './cdn.js';
import { lengthOf, manifestOf, posterOf } from './media.js';
import { deliveryReply, ReplyError } from './reply.js';
import { checkOffsets, invalid, parseTransformation, type Product } from './transformation.js';

const pathPattern =
  /^(?:\/tr:([^/]+))?(.*?)(\/ik-video\.mp4)?(?:\/(ik-thumbnail\.jpg|ik-master\.(?:m3u8|mpd)))?$/;
const products: Partial<Record<string, Product>> = {
  'ik-thumbnail.jpg': 'poster',
  'ik-master.m3u8': 'hls',
  'ik-master.mpd': 'dash',
};
const noExpiry = '9999999999';

const unauthorized = (text: string) => new ReplyError(deliveryReply(401, 'EUNAUTHORIZED', text));

/** Whether the URL is signed. Refuses a signature that is wrong or has expired. */
function checkSignature(url: URL, { privateKey, urlEndpoint }: Account): boolean {
  const signature = url.searchParams.get('ik-s');
  if (signature === null) return false;
  const expiry = url.searchParams.get('ik-t') ?? noExpiry;
  const signed = url.href.slice(urlEndpoint.length + 1).replace(/[?&]ik-[st]=[^&]*/g, '') + expiry;
  if (signature !== createHmac('sha1', privateKey).update(signed).digest('hex')) {
    throw unauthorized('Invalid signature');
  }
  if (!(Number(expiry) >= Date.now() / 1000)) throw unauthorized('The URL has expired');
  return true;
}

async function produce(account: Account, url: URL, isSigned: boolean): Promise<CachedReply> {
  const { library, cdn, urlEndpoint } = account;
  const [, inPath, path = '', videoHint, suffix = ''] =
    pathPattern.exec((url.origin + url.pathname).slice(urlEndpoint.length)) ?? [];
  const file = library.at(path);
  if (!file) throw new ReplyError(deliveryReply(404, 'ENOENT', 'No file found at this URL'));
  if (file.isPrivateFile && !isSigned) throw unauthorized('A private file needs a signed URL');

  const product = products[suffix] ?? 'video';
  const step = parseTransformation(inPath ?? url.searchParams.get('tr') ?? '', product);
  const processed = product !== 'video' || Object.keys(step).some((key) => key !== 'orig');
  if (processed && !videoHint && !/\.(mp4|mov)$/i.test(path)) {
    throw invalid('Processing needs .mp4 or .mov in the URL: append /ik-video.mp4');
  }
  const blob = library.blobPath(file.blob);
  if (step.so ?? step.eo ?? step.du) checkOffsets(step, await lengthOf(blob));

  if (product === 'video') return cdn.put(url.href, mediaTypeOf(path), blob);
  if (product === 'poster') return cdn.put(url.href, 'image/jpeg', await posterOf(blob, step));
  const { type, text } = manifestOf(product, step);
  return cdn.put(url.href, type, Buffer.from(text));
}

export async function deliver(account: Account, url: URL, response: ServerResponse): Promise<void> {
  const isSigned = checkSignature(url, account);
  const cached = account.cdn.get(url.href) ?? (await produce(account, url, isSigned));
  await sendFile(response, cached);
}
