import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Attribution, VideoStyle } from 'video-style-core';
import { z } from 'zod';
import { callerOf, hasRole } from '../access/roles.js';
import { toErrorResponse } from '../errors.js';
import type { AdminContext } from '../context.js';
import { paths } from './paths.js';
import type { View } from './view.js';

const noticeSchema = z.object({
  tone: z.enum(['good', 'warn', 'bad']),
  title: z.string(),
  lines: z.array(z.string()).optional(),
});

/** The message at the top of a page. */
export type Notice = z.output<typeof noticeSchema>;

/** The data of a template: the fields that the layout needs, and the page's own. */
export interface PageData {
  title: string;
  /** The entry of the navigation that the page belongs to. */
  section?: keyof typeof paths;
  notice?: Notice | undefined;
  [name: string]: unknown;
}

const noticeCookie = 'video_style_notice';
const maxNoticeBytes = 2800;

const navigation = (['assets', 'styles', 'upload', 'settings', 'checks', 'history'] as const).map(
  (id) => ({ id, label: id.charAt(0).toUpperCase() + id.slice(1) }),
);

/** A browser drops a cookie of over 4 KB, so long details are cut. The history has them all. */
function encodeNotice({ lines = [], ...notice }: Notice): string {
  const shown = lines.map((line) => (line.length > 400 ? `${line.slice(0, 400)}…` : line));
  const encoded = Buffer.from(JSON.stringify({ ...notice, lines: shown }));
  return encoded.length > maxNoticeBytes && lines.length > 0
    ? encodeNotice({ ...notice, lines: lines.slice(0, -1) })
    : encoded.toString('base64url');
}

function decodeNotice(encoded: string): Notice | undefined {
  try {
    return noticeSchema.parse(JSON.parse(Buffer.from(encoded, 'base64url').toString()));
  } catch {
    return undefined;
  }
}

/** Whether the request is an automatic refresh, which the page's script marks with a header. */
export const isRefresh = ({ headers }: FastifyRequest) => 'x-video-style-refresh' in headers;

/** Renders pages and redirects, and holds what all pages share. */
export class Site {
  readonly videoStyle: VideoStyle;
  readonly base: string;
  readonly cookieOptions: CookieSerializeOptions;
  readonly #view: View;
  readonly #common: object;

  constructor({ videoStyle, base }: AdminContext, view: View, hasSignIn: boolean) {
    this.videoStyle = videoStyle;
    this.base = base;
    // Every attribute is stated, since a host's cookie plugin may have other defaults.
    this.cookieOptions = {
      path: base || '/',
      domain: undefined,
      signed: false,
      httpOnly: true,
      sameSite: 'lax',
      secure: 'auto',
    };
    this.#view = view;
    const urls = Object.entries(paths).map(([name, path]) => [name, base + path] as const);
    this.#common = { urls: Object.fromEntries(urls), navigation, hasSignIn };
  }

  attributionOf(request: FastifyRequest, reason?: string): Attribution {
    return { via: 'admin', actor: callerOf(request)?.actor, reason };
  }

  async render(reply: FastifyReply, template: string, data: PageData): Promise<FastifyReply> {
    const { request } = reply;
    const actor = callerOf(request)?.actor;
    // An error page has no form of its own, and may answer a stray request such as for an icon.
    const csrf = template === 'error' && !actor ? undefined : reply.generateCsrf();
    const encoded = actor && !isRefresh(request) ? request.cookies[noticeCookie] : undefined;
    if (encoded) reply.clearCookie(noticeCookie, this.cookieOptions);
    const notice = data.notice ?? (encoded && decodeNotice(encoded));
    const can = { edit: hasRole(request, 'editor'), operate: hasRole(request, 'operator') };
    const html = await this.#view(template, { ...this.#common, ...data, actor, can, csrf, notice });
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(html);
  }

  redirect(reply: FastifyReply, path: string, notice?: Notice): FastifyReply {
    if (notice) {
      reply.setCookie(noticeCookie, encodeNotice(notice), { ...this.cookieOptions, maxAge: 300 });
    }
    return reply.header('cache-control', 'no-store').redirect(this.base + path, 303);
  }
}

/** Turns a user's error into a notice above their form. It rethrows a server error. */
export function formErrorNotice(error: unknown, reply: FastifyReply): Notice {
  const { status, message } = toErrorResponse(error, reply.request);
  if (status >= 500) throw error;
  reply.code(status);
  return { tone: 'bad', title: message, lines: ['Nothing was changed.'] };
}
