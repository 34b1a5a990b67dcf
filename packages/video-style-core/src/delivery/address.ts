import { createHmac } from 'node:crypto';
import type { StoredVideo } from '../repositories/videos.js';

/** Each file has its own token, so a rendition's address does not lead to the original. */
export const mediaToken = ({ mediaSalt }: StoredVideo, path: string) =>
  createHmac('sha256', mediaSalt).update(path).digest('hex').slice(0, 32);

export const mediaUrl = (publicUrl: string | undefined, stored: StoredVideo, path: string) =>
  `${publicUrl ?? ''}/media/${stored.video.id}/${mediaToken(stored, path)}/${path}`;

/** Parses an address from its end, so that the handler works wherever a host mounts it. */
export function parseMediaUrl(url: string) {
  const [pathname = ''] = url.split('?', 1);
  const match = /\/([\da-f-]{36})\/([\da-f]{32})\/((?:([\w-]+)\/([\w-]+)\/)?([\w.-]+))$/.exec(
    pathname,
  );
  if (!match) return undefined;
  const [, videoId = '', token = '', path = '', provider, variant, name = ''] = match;
  return {
    videoId,
    token,
    path,
    name,
    asset: provider && variant ? { provider, variant } : undefined,
  };
}
