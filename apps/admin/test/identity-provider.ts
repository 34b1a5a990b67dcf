import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

const people = {
  olga: { email: 'olga@example.com', email_verified: true, groups: ['staff', 'video-ops'] },
  dana: { email: 'Dana@Example.com', email_verified: true },
  vic: { email: 'vic@example.com', email_verified: true, groups: ['Video-Ops'] },
  gil: { name: 'Gil', email: 'olga@example.com', groups: ['ops@example.com'] },
  unverified: { email: 'dana@example.com', email_verified: false },
  outsider: { email: 'x@notexample.com', email_verified: true, groups: ['dana@example.com'] },
};

export const members = {
  operators: ['video-ops'],
  editors: ['dana@example.com', 'group:ops@example.com'],
  viewers: ['@example.com'],
};

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'jwk',
});

/**
 * A real provider on loopback. Its sign-in page is ours, because the built-in one loads a web font.
 * Its host name differs from the admin's, so that a browser treats it as another site.
 */
export async function startIdentityProvider(redirectUri: string) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const issuer = `http://localhost:${server.address().port}`;
  const client = { clientId: 'video-style', clientSecret: 'client secret of the tests' };
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: client.clientId,
        client_secret: client.clientSecret,
        redirect_uris: [redirectUri],
      },
    ],
    claims: { email: ['email', 'email_verified'], profile: ['name'], groups: ['groups'] },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    jwks: { keys: [key] },
    cookies: { keys: ['of the tests'] },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
  });
  const handle = provider.callback();

  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return handle(request, response);
    const accountId = new URL(request.url, issuer).searchParams.get('account');
    if (!accountId) {
      response.setHeader('content-type', 'text/html');
      return response.end('<form><label>Account <input name="account"></label></form>');
    }
    if (!people[accountId]) {
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    }
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId, clientId: client.clientId });
    grant.addOIDCScope(params.scope);
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });

  /** Follows the provider's redirects as `account`, and gives the path that it sends back to. */
  async function authenticate(address: string, account: string) {
    const cookies = new Map();
    let url = new URL(address);
    while (url.origin === issuer) {
      if (url.pathname.startsWith('/interaction/')) url.searchParams.set('account', account);
      const cookie = [...cookies.values()].join('; ');
      const { headers } = await fetch(url, { redirect: 'manual', headers: { cookie } });
      for (const each of headers.getSetCookie())
        cookies.set(each.split('=')[0], each.split(';')[0]);
      url = new URL(headers.get('location') ?? 'about:no-redirect', url);
    }
    return url.pathname + url.search;
  }
  return { oidc: { issuer, ...client, ...members }, authenticate, stop };
}
