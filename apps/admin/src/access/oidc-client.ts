import * as client from 'openid-client';
import { namesGroups, type Person } from './members.js';
import type { OidcSettings } from './oidc-options.js';

const timeoutSeconds = 5;

/** What the browser keeps while it is at the provider, to prove that the answer is meant for it. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
  redirectUri: string;
}

type Claims = Record<string, unknown>;

function verifiedAddress({ email, email_verified: isVerified }: Claims): string | undefined {
  // Some providers send the flag as text.
  return typeof email === 'string' && (isVerified === true || isVerified === 'true')
    ? email
    : undefined;
}

/** Providers put claims in the ID token, in the user info or in both. */
function personOf(idToken: client.IDToken, userInfo: Claims, groupsClaim: string): Person {
  const address = verifiedAddress(idToken) ?? verifiedAddress(userInfo);
  const claims: Claims = { ...userInfo, ...idToken };
  const chosen = claims.preferred_username ?? claims.name;
  // People can often choose these names themselves, so the provider's id for them comes along.
  const name = typeof chosen === 'string' ? `${chosen.slice(0, 80)} (${idToken.sub})` : idToken.sub;
  return {
    name: (address ?? name).slice(0, 200).replace(/[\p{Cc}\p{Cs}]/gu, ' '),
    address,
    groups: [idToken[groupsClaim], userInfo[groupsClaim]].flat(),
  };
}

/** Runs the authorization code flow with PKCE. Both steps reject if the provider fails them. */
export function createOidcClient(settings: OidcSettings) {
  const { issuer, clientId, clientSecret, groupsClaim } = settings;
  let discovering: Promise<client.Configuration> | undefined;

  /** The secret goes in the body where that is offered, as providers disagree on Basic's encoding. */
  const authenticate: client.ClientAuth = (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (takesPost ? client.ClientSecretPost : client.ClientSecretBasic)(clientSecret)(
      server,
      ...request,
    );
  };

  /** The result is not kept, so a provider that is down is noticed before a browser is sent to it. */
  const discover = () =>
    (discovering ??= client
      .discovery(new URL(issuer), clientId, undefined, authenticate, {
        timeout: timeoutSeconds,
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- The options allow http only on loopback.
        execute: /^http:/i.test(issuer) ? [client.allowInsecureRequests] : [],
      })
      .finally(() => (discovering = undefined)));

  function scopesFor(provider: client.Configuration): string[] {
    const offered = provider.serverMetadata().scopes_supported ?? [];
    const groups = namesGroups(settings) && offered.includes('groups') ? ['groups'] : [];
    return [...new Set(['openid', ...(settings.scopes ?? ['email', 'profile', ...groups])])];
  }

  return {
    /** With `asksAgain`, the provider asks who is there even if it has a session of its own. */
    async start(redirectUri: string, asksAgain: boolean) {
      const provider = await discover();
      const challenge: Challenge = {
        state: client.randomState(),
        nonce: client.randomNonce(),
        verifier: client.randomPKCECodeVerifier(),
        redirectUri,
      };
      const url = client.buildAuthorizationUrl(provider, {
        redirect_uri: redirectUri,
        scope: scopesFor(provider).join(' '),
        state: challenge.state,
        nonce: challenge.nonce,
        code_challenge: await client.calculatePKCECodeChallenge(challenge.verifier),
        code_challenge_method: 'S256',
        ...(asksAgain && { prompt: 'login' }),
      });
      return { url, challenge };
    },

    /** `query` is the provider's answer, with its leading `?`. */
    async finish(challenge: Challenge, query: string): Promise<Person> {
      const provider = await discover();
      const answer = new URL(challenge.redirectUri + query);
      const tokens = await client.authorizationCodeGrant(provider, answer, {
        expectedState: challenge.state,
        expectedNonce: challenge.nonce,
        pkceCodeVerifier: challenge.verifier,
      });
      const idToken = tokens.claims();
      if (!idToken) throw new Error('it sent no ID token');
      const userInfo = provider.serverMetadata().userinfo_endpoint
        ? await client.fetchUserInfo(provider, tokens.access_token, idToken.sub)
        : {};
      return personOf(idToken, userInfo, groupsClaim);
    },
  };
}
