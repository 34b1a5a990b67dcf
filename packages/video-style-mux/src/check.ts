import type { Cause, CheckContext, Finding } from 'video-style-core';
import { Api } from './api.js';
import { setbackOf } from './errors.js';
import type { Settings } from './settings.js';

type Context = CheckContext<Settings>;

const tokenRemedy =
  'Put a token that may read and write Mux Video in MUX_TOKEN_ID and MUX_TOKEN_SECRET.';

const remedies: Partial<Record<Cause, string>> = {
  auth: tokenRemedy,
  network: 'Check DNS, firewall and outgoing HTTPS on this machine.',
  config: 'Check MUX_BASE_URL. Leave it unset for the real service.',
};

async function checkToken({ settings, signal }: Context): Promise<Finding> {
  // Both calls time out before core's own deadline for a check, so the finding can name the cause.
  const api = new Api({
    signal,
    settings: { ...settings, timeout: Math.min(settings.timeout, 4000) },
  });
  await api.firstAsset();
  // A check has no turns to wait for, so its second call may be one too many.
  const permissions = await api.identity().then(
    (identity) => identity?.permissions ?? [],
    (): string[] => [],
  );
  if (permissions.includes('video:read') && !permissions.includes('video:write')) {
    return { status: 'failed', message: 'The Mux token may only read.', remedy: tokenRemedy };
  }
  const service = settings.baseUrl ? `The server at ${settings.baseUrl}` : 'Mux';
  return { status: 'ok', message: `${service} accepts the token.` };
}

function findingOf(error: unknown): Finding {
  const setback = setbackOf(error);
  const message = setback.error;
  if (setback.outcome === 'throttled') {
    return { status: 'warning', message, remedy: 'If it lasts, lower the postsPerSecond setting.' };
  }
  return { status: 'failed', message, remedy: remedies[setback.cause] ?? "See Mux's status page." };
}

/** Only a warning, since a worker syncs signed styles without the key. */
function checkSigningKey({ settings, styles }: Context): Finding[] {
  const signed = styles.find((style) => style.signed);
  if (!signed || (settings.signingKeyId && settings.signingPrivateKey)) return [];
  const message = `Style ${signed.name} is signed, but this process has no Mux signing key.`;
  const remedy = 'Set MUX_SIGNING_KEY and MUX_PRIVATE_KEY wherever videos are delivered.';
  return [{ status: 'warning', message, remedy }];
}

export async function check(context: Context): Promise<Finding[]> {
  return [await checkToken(context).catch(findingOf), ...checkSigningKey(context)];
}
