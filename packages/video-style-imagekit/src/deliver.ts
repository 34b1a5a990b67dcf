import { Helper } from '@imagekit/nodejs/resources/helper';
import type { Transformation } from '@imagekit/nodejs/resources/shared';
import { createHmac } from 'node:crypto';
import { sourceType, VideoStyleError, type DeliveryRequest, type Size } from 'video-style-core';
import type { Remote } from './remote.js';
import type { Settings } from './settings.js';

type Request = DeliveryRequest<Settings, Remote>;

// The SDK's URL builder needs its client only to sign, so it works without a client or a key.
const builder = new Helper(undefined as never);

const encodings = {
  h264: { format: 'mp4', audioCodec: 'aac' },
  vp9: { format: 'webm', audioCodec: 'opus' },
  av1: { format: 'webm', audioCodec: 'opus' },
} as const;

/** A URL that never expires is signed with this number in place of the expiry time. */
const noExpiry = 9_999_999_999;

/** The SDK's own signing counts from the clock, so it cannot hit an exact expiry. */
function sign(url: string, endpoint: string, { settings, expiresAt }: Request): string {
  if (!settings.privateKey) {
    const message = 'Signed ImageKit URLs need the private key here too: set IMAGEKIT_PRIVATE_KEY.';
    throw new VideoStyleError('invalid_config', message);
  }
  const signature = createHmac('sha1', settings.privateKey)
    .update(`${url.slice(endpoint.length + 1)}${expiresAt ?? noExpiry}`)
    .digest('hex');
  return `${url}${expiresAt === undefined ? '' : `&ik-t=${expiresAt}`}&ik-s=${signature}`;
}

function urlOf(request: Request, suffix: string, transformation: Transformation): string {
  const { remote, settings, style } = request;
  const urlEndpoint = settings.urlEndpoint ?? remote.endpoint;
  if (!urlEndpoint) {
    const message = 'ImageKit named no URL endpoint for this video: set IMAGEKIT_URL_ENDPOINT.';
    throw new VideoStyleError('invalid_config', message);
  }
  // ImageKit processes a video only when its URL has one of these extensions.
  const hint = /\.(mp4|mov)$/.test(remote.path) ? '' : '/ik-video.mp4';
  const src = remote.path + hint + suffix;
  const url = builder.buildSrc({ urlEndpoint, src, transformation: [transformation] });
  return (style.signed ?? remote.private) ? sign(url, urlEndpoint, request) : url;
}

/** Each distinct URL is billed, and the builder keeps key order: never reorder the keys here. */
export function deliver(request: Request) {
  const { video, plan } = request;
  const { output } = request.style;
  // With no crop mode, ImageKit covers the box and crops around the centre.
  const crop = output.fit === 'contain' ? 'at_max' : undefined;
  const box = ({ width, height }: Size): Transformation => ({ width, height, crop });
  // ImageKit takes positive offsets only.
  const from = (seconds = 0): Transformation => (seconds > 0 ? { startOffset: seconds } : {});
  const trim = { ...from(plan.trim?.start), duration: plan.trim?.duration };

  const sources = output.codecs.map((videoCodec) => {
    const { format, audioCodec } = encodings[videoCodec];
    const url = urlOf(request, '', {
      ...box(plan),
      ...trim,
      quality: output.quality,
      format,
      videoCodec,
      audioCodec: output.audio && video.hasAudio ? audioCodec : 'none',
    });
    return { url, type: sourceType(videoCodec) };
  });
  if (output.hls) {
    const heights = output.hls.ladder.map(String);
    const streamingResolutions = heights as Transformation['streamingResolutions'];
    const url = urlOf(request, '/ik-master.m3u8', { ...trim, streamingResolutions });
    sources.unshift({ url, type: 'application/vnd.apple.mpegurl' });
  }
  if (!plan.poster) return { sources };
  const frame = { ...box(plan.poster), ...from(plan.poster.time) };
  return { sources, poster: urlOf(request, '/ik-thumbnail.jpg', frame) };
}
