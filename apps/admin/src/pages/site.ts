import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Attribution, VideoStyle } from 'video-style-core';
import { z } from 'zod';
import { failureOf } from '../failure.js';
import type { Mount } from '../mount.js';
import { paths } from './paths.js';
import type { View } from './view.js';

const noticeSchema = z.object({
  tone: z.enum(['good', 'warn', 'bad']),
  title: z.string(),
  lines: z.array(z.string()).optional(),
});

/** The message at the top of a page. */
export type Notice = z.output<typeof noticeSchema>;

/** What every template gets, beside its own data. */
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
function packNotice({ lines = [], ...notice }: Notice): string {
  const shown = lines.map((line) => (line.length > 400 ? `${line.slice(0, 400)}…` : line));
  const packed = Buffer.from(JSON.stringify({ ...notice, lines: shown }));
  return packed.length > maxNoticeBytes && lines.length > 0
    ? packNotice({ ...notice, lines: lines.slice(0, -1) })
    : packed.toString('base64url');
}

function unpackNotice(packed: string): Notice | undefined {
  try {
    return noticeSchema.parse(JSON.parse(Buffer.from(packed, 'base64url').toString()));
  } catch {
    return undefined;
  }
}

/** The page's script asks for fresh counts with this header. */
export const isRefresh = ({ headers }: FastifyRequest) => 'x-video-style-refresh' in headers;

/** What the pages share: core, their addresses, who is asking, and the ways to answer. */
export class Site {
  readonly videoStyle: VideoStyle;
  readonly base: string;
  readonly cookieOptions: CookieSerializeOptions;
  readonly actors = new WeakMap<FastifyRequest, string>();
  readonly #view: View;
  readonly #common: object;

  constructor({ videoStyle, base }: Mount, view: View, hasSignIn: boolean) {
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

  by(request: FastifyRequest, reason?: string): Attribution {
    return { via: 'admin', actor: this.actors.get(request), reason };
  }

  async render(reply: FastifyReply, template: string, data: PageData): Promise<FastifyReply> {
    const { request } = reply;
    const actor = this.actors.get(request);
    // An error page has no form of its own, and may answer a stray request such as for an icon.
    const csrf = template === 'error' && !actor ? undefined : reply.generateCsrf();
    const packed = actor && !isRefresh(request) ? request.cookies[noticeCookie] : undefined;
    if (packed) reply.clearCookie(noticeCookie, this.cookieOptions);
    const notice = data.notice ?? (packed && unpackNotice(packed));
    const html = await this.#view(template, { ...this.#common, ...data, actor, csrf, notice });
    return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(html);
  }

  redirect(reply: FastifyReply, path: string, notice?: Notice): FastifyReply {
    if (notice) {
      reply.setCookie(noticeCookie, packNotice(notice), { ...this.cookieOptions, maxAge: 300 });
    }
    return reply.header('cache-control', 'no-store').redirect(this.base + path, 303);
  }
}

/** For showing a form again with what was wrong. An error that is not the user's is thrown on. */
export function refusalNotice(error: unknown, reply: FastifyReply): Notice {
  const { status, message } = failureOf(error, reply.request);
  if (status >= 500) throw error;
  reply.code(status);
  return { tone: 'bad', title: message, lines: ['Nothing was changed.'] };
}
