import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { parse as parseHtml } from 'node-html-parser';
import type { Attribution, VideoStyle } from 'video-style-core';
import { callerOf, hasRole } from '../access/roles.js';
import type { AdminContext } from '../context.js';
import { keepResult } from '../forms/answers.js';
import { encodeFlash, flashSchema, placeNotice, type Flash, type Notice } from '../forms/notice.js';
import { actsOnce, addressOf, decodeField, originOf, type Origin } from '../forms/origin.js';
import { createOutcomes, type Redirect } from '../forms/outcomes.js';
import { showRefusal } from '../forms/refusal.js';
import { stampForms } from '../forms/stamp.js';
import { navigation } from './navigation.js';
import { paths } from './paths.js';
import type { View } from './view.js';
import { listBehind, passOnList } from './way-back.js';

export type { Notice };

/** The data of a template: the fields that the layout needs, and the page's own. */
export interface PageData {
  title: string;
  /** The entry of the navigation that the page belongs to. */
  section?: keyof typeof paths | undefined;
  notice?: Notice | undefined;
  [name: string]: unknown;
}

const noticeCookie = 'video_style_notice';

/** Whether the request is an automatic refresh, which the page's script marks with a header. */
export const isRefresh = ({ headers }: FastifyRequest) => 'x-video-style-refresh' in headers;

const withoutQuery = (address: string) => address.replace(/[?#].*/, '');

/** Renders pages and redirects, and holds what all pages share. */
export class Site {
  readonly videoStyle: VideoStyle;
  readonly base: string;
  /** `paths`, as browsers must write them. */
  readonly urls: typeof paths;
  readonly cookieOptions: CookieSerializeOptions;
  readonly outcomes: ReturnType<typeof createOutcomes>;
  /** The redirect that each request got, which a repeat of the request gets too. */
  readonly answers = new WeakMap<FastifyRequest, Redirect>();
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
    this.outcomes = createOutcomes(videoStyle);
    this.#view = view;
    const urls = Object.entries(paths).map(([name, path]) => [name, base + path] as const);
    this.urls = Object.fromEntries(urls) as typeof paths;
    this.#common = { urls: this.urls, hasSignIn };
  }

  attributionOf(request: FastifyRequest, reason?: string): Attribution {
    const { actor, verified } = callerOf(request) ?? {};
    return { via: 'admin', actor, verified, reason };
  }

  /** Sends a page. `firstStep` is the post that a stored result came from. */
  async render(
    reply: FastifyReply,
    template: string,
    data: PageData,
    firstStep?: Origin,
  ): Promise<FastifyReply> {
    const { request } = reply;
    const { actor, role } = callerOf(request) ?? {};
    // An error page has no form of its own, and may answer a stray request such as for an icon.
    const csrf = template === 'error' && !actor ? undefined : reply.generateCsrf();
    const flash = actor && !isRefresh(request) ? this.#takeFlash(reply) : undefined;
    const notice = flash?.notice ?? data.notice;
    const can = { edit: hasRole(request, 'editor'), operate: hasRole(request, 'operator') };
    const address = originOf(request)?.page ?? addressOf(request);
    const list = listBehind(address);
    const sections = navigation.filter((entry) => hasRole(request, entry.role ?? 'viewer'));
    const own = {
      actor,
      role,
      navigation: sections,
      can,
      csrf,
      notice,
      wayBack: list && this.base + list,
    };
    const document = parseHtml(await this.#view(template, { ...this.#common, ...data, ...own }));

    const origin = actsOnce(request) && reply.statusCode === 200 && originOf(request);
    if (origin) return keepResult(this, reply, origin, data, document);
    // A stored result may be opened in another browser than the one that it was rendered for.
    for (const input of firstStep ? document.querySelectorAll('[name=_csrf]') : []) {
      input.setAttribute('value', csrf ?? '');
    }
    stampForms(document, address, firstStep);
    passOnList(document, address, this.base);
    const refusal = flash?.refusal && this.outcomes(request, 'refusal', flash.refusal);
    const refused = refusal && (await refusal.read().catch(() => undefined));
    if (refused) showRefusal(document, refused);
    if (flash?.place) placeNotice(document, flash.place);
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-store');
    return reply.send(document.toString());
  }

  /** Redirects to a page. If the form was on it, its query stays and the notice goes to the form. */
  redirect(reply: FastifyReply, path: string, notice?: Notice): FastifyReply {
    const origin = originOf(reply.request);
    if (!notice || !origin)
      return this.send(reply, { location: path, flash: notice && { notice } });
    const start = origin.start ?? origin.page;
    const isReturn = withoutQuery(path) === withoutQuery(start);
    const page = isReturn && !path.includes('?') ? start : path.replace(/#.*/, '');
    const flash = { notice, place: isReturn ? origin.place : undefined };
    // A browser scrolls to the fragment and focuses it, with or without JavaScript.
    return this.send(reply, { location: `${page}#notice`, flash });
  }

  /** Returns to the page and place of the form. A program's post has none, and gets `fallback`. */
  back(reply: FastifyReply, notice: Notice, fallback = paths.assets): FastifyReply {
    const origin = originOf(reply.request);
    return this.redirect(reply, origin?.start ?? origin?.page ?? fallback, notice);
  }

  send(reply: FastifyReply, answer: Redirect): FastifyReply {
    this.answers.set(reply.request, answer);
    if (answer.flash) this.flash(reply, answer.flash);
    return reply.header('cache-control', 'no-store').redirect(this.base + answer.location, 303);
  }

  /** Leaves a notice for the next page that this browser gets. */
  flash(reply: FastifyReply, flash: Flash): void {
    reply.setCookie(noticeCookie, encodeFlash(flash), { ...this.cookieOptions, maxAge: 300 });
  }

  #takeFlash(reply: FastifyReply) {
    const encoded = reply.request.method === 'GET' && reply.request.cookies[noticeCookie];
    if (encoded) reply.clearCookie(noticeCookie, this.cookieOptions);
    return decodeField(flashSchema, encoded);
  }
}
