import { parseOptions, wholeNumberSchema, type Duration } from 'video-style-core';
import { z } from 'zod';

/** Options of `mux()`. Each wins over its environment variable and any stored value. */
export interface MuxOptions {
  /** The id of an access token that may read and write Mux Video. Default: `MUX_TOKEN_ID`. */
  tokenId?: string | undefined;
  /** That token's secret. Workers need both. Default: `MUX_TOKEN_SECRET`. */
  tokenSecret?: string | undefined;
  /** Without it, webhooks are refused and polling does all the work. Default: `MUX_WEBHOOK_SECRET`. */
  webhookSecret?: string | undefined;
  /** The id of the key for signed styles. Default: `MUX_SIGNING_KEY`. */
  signingKeyId?: string | undefined;
  /** That key, as PEM or as PEM in base64. Web servers need both. Default: `MUX_PRIVATE_KEY`. */
  signingPrivateKey?: string | undefined;
  /** The quality level of new assets, which decides their price. Default: the account's. */
  videoQuality?: 'basic' | 'plus' | 'premium';
  /**
   * How many POST requests all workers together make in a second. They make up to five times as
   * many other calls. Default: 1, which is Mux's limit for a whole account.
   */
  postsPerSecond?: number;
  /** How long an API call may take, and how long an upload may stand still. Default: `60s`. */
  timeout?: Duration | number;
  /** Sends API calls and visitors to an emulator at this address. Default: the real service. */
  baseUrl?: string | undefined;
  /** How many attempts each worker runs at once, up to 100. Default: the instance's. */
  concurrency?: number;
}

/** Throws for an unknown option, and validates the one option that is not a setting. */
export function checkOptions(options: MuxOptions, settingNames: string[]): void {
  const settings = Object.fromEntries(settingNames.map((name) => [name, z.unknown()]));
  const schema = z.strictObject({ ...settings, concurrency: wholeNumberSchema(1, 100) });
  parseOptions('mux()', schema.partial(), options);
}
