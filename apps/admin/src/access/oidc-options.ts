import { parseConfig, readVariable } from 'video-style-core/internal';
import { z } from 'zod';
import { allEntries, membersSchema } from './members.js';

/**
 * Sign-in through an OpenID Connect provider. Only people in `viewers`, `editors` or `operators` get
 * in, with the highest role that lists them. An entry is a group (`video-ops`, or
 * `group:ops@example.com` if its name has an `@`), a verified address (`dana@example.com`) or the
 * domain of one (`@example.com`). At least one entry is required.
 */
export interface OidcOptions {
  /** The provider's issuer URL. It must be https, except on loopback. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Who may read. Default: nobody. */
  viewers?: string[] | undefined;
  /** Who may also change videos and styles. Default: nobody. */
  editors?: string[] | undefined;
  /** Who may do everything. Default: nobody. */
  operators?: string[] | undefined;
  /** The claim that lists a person's groups. Default: `groups`. */
  groupsClaim?: string | undefined;
  /**
   * The scopes to ask for, beside `openid`. Default: `email`, `profile`, and `groups` if an entry is
   * a group and the provider offers that scope.
   */
  scopes?: string[] | undefined;
  /**
   * The address of `/login/callback`, as it is registered at the provider. By default it has the
   * origin of `publicUrl`, or else that of the request.
   */
  redirectUri?: string | undefined;
}

const text = z.string('is required').trim().min(1, 'must not be empty');

function isSafeIssuer(issuer: string): boolean {
  const url = URL.parse(issuer);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? '');
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback);
}

export const oidcSchema = z
  .strictObject({
    issuer: text
      .refine(isSafeIssuer, 'must be an https URL, or an http one on loopback')
      // Given the document's own address, the client would not check whose document it is.
      .transform((url) => url.replace(/\/\.well-known\/openid-configuration$/, '')),
    clientId: text,
    clientSecret: text,
    viewers: membersSchema,
    editors: membersSchema,
    operators: membersSchema,
    groupsClaim: text.default('groups'),
    scopes: z.array(text).optional(),
    redirectUri: text
      .refine(
        (url) => /^https?:\/\/[^?#]+\/login\/callback$/.test(url) && URL.canParse(url),
        'must be a URL that ends in /login/callback',
      )
      .optional(),
  })
  .refine((members) => allEntries(members).length > 0, {
    path: ['operators'],
    error:
      'must name a group or an address, unless editors or viewers do. Otherwise nobody gets in',
  });

export type OidcSettings = z.output<typeof oidcSchema>;

const variables: Record<string, string> = {
  issuer: 'VIDEO_STYLE_OIDC_ISSUER',
  clientId: 'VIDEO_STYLE_OIDC_CLIENT_ID',
  clientSecret: 'VIDEO_STYLE_OIDC_CLIENT_SECRET',
  viewers: 'VIDEO_STYLE_OIDC_VIEWERS',
  editors: 'VIDEO_STYLE_OIDC_EDITORS',
  operators: 'VIDEO_STYLE_OIDC_OPERATORS',
  groupsClaim: 'VIDEO_STYLE_OIDC_GROUPS_CLAIM',
  scopes: 'VIDEO_STYLE_OIDC_SCOPES',
  redirectUri: 'VIDEO_STYLE_OIDC_REDIRECT_URI',
} satisfies Record<keyof OidcOptions, string>;

/** A group's name can hold spaces, so they separate nothing. */
const entriesIn = (list = '') => list.split(/[,;\n]/).filter((entry) => entry.trim() !== '');

/** Gives undefined if none of the variables is set. */
export function oidcFromVariables(): OidcSettings | undefined {
  const given = Object.fromEntries(
    Object.entries(variables).map(([option, variable]) => [option, readVariable(variable)]),
  );
  if (!Object.values(given).some(Boolean)) return undefined;
  const lists = {
    viewers: entriesIn(given.viewers),
    editors: entriesIn(given.editors),
    operators: entriesIn(given.operators),
    scopes: given.scopes?.match(/[^\s,]+/g),
  };
  return parseConfig(oidcSchema, { ...given, ...lists }, (field) => variables[field] ?? field);
}
