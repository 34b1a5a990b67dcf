import { durationSchema, type SettingDefinitions } from 'video-style-core';
import { z } from 'zod';
import type { MuxOptions } from './options.js';
import { readPrivateKey } from './token.js';

const qualities = ['basic', 'plus', 'premium'] as const;

export interface Settings {
  tokenId: string;
  tokenSecret: string;
  webhookSecret: string | undefined;
  signingKeyId: string | undefined;
  signingPrivateKey: string | undefined;
  videoQuality: (typeof qualities)[number] | undefined;
  postsPerSecond: number;
  /** This is in milliseconds. */
  timeout: number;
  baseUrl: string | undefined;
}

const credential = z
  .string('must be text')
  .regex(/^[!-9;-~]+$/, 'must be one value, with no space, colon or line break in it')
  .refine((text) => !/^MUX_\w+=/.test(text), 'must be the value alone, without NAME= in front');

const privateKey = z
  .string('must be text')
  .refine(readPrivateKey, 'must be the private key of a Mux signing key, as PEM or PEM in base64');

const rateProblem = 'must be a number from 0.1 to 1,000';
const rate = z.coerce.number(rateProblem).min(0.1, rateProblem).max(1000, rateProblem);

const addressProblem = 'must be an http(s) address with no query or password';
const address = z
  .url({ protocol: /^https?$/, error: addressProblem })
  .regex(/^[^?#@]+$/, addressProblem)
  .transform((text) => text.replace(/\/+$/, ''));

export function defineSettings(options: MuxOptions): SettingDefinitions<Settings> {
  // The getters keep the secrets out of a log that prints the provider.
  return {
    tokenId: {
      description: 'The id of the access token.',
      schema: credential,
      option: options.tokenId,
      env: 'MUX_TOKEN_ID',
      fileEnv: 'MUX_TOKEN_ID_FILE',
      storable: false,
    },
    tokenSecret: {
      description: 'The secret of the access token.',
      schema: credential,
      get option() {
        return options.tokenSecret;
      },
      env: 'MUX_TOKEN_SECRET',
      fileEnv: 'MUX_TOKEN_SECRET_FILE',
      secret: true,
    },
    webhookSecret: {
      description: 'The secret that Mux signs webhooks with. Unset: they are refused.',
      schema: credential.optional(),
      get option() {
        return options.webhookSecret;
      },
      env: 'MUX_WEBHOOK_SECRET',
      secret: true,
    },
    signingKeyId: {
      description: 'The id of the key for signed styles.',
      schema: credential.optional(),
      option: options.signingKeyId,
      env: 'MUX_SIGNING_KEY',
      storable: false,
    },
    signingPrivateKey: {
      description: 'The private key for signed styles.',
      schema: privateKey.optional(),
      get option() {
        return options.signingPrivateKey;
      },
      env: 'MUX_PRIVATE_KEY',
      fileEnv: 'MUX_PRIVATE_KEY_FILE',
      secret: true,
    },
    videoQuality: {
      description: "The quality level of new assets. Unset: the account's default.",
      schema: z
        .string('must be text')
        .toLowerCase()
        .pipe(z.enum(qualities, 'must be basic, plus or premium'))
        .optional(),
      option: options.videoQuality,
      env: 'MUX_VIDEO_QUALITY',
    },
    postsPerSecond: {
      description: 'POST requests a second, for all workers. Lower it if others share the account.',
      schema: rate,
      option: options.postsPerSecond,
      env: 'MUX_POSTS_PER_SECOND',
      default: '1',
    },
    timeout: {
      description: 'How long an API call may take, and how long an upload may stand still.',
      schema: durationSchema(100, 180_000),
      option: options.timeout,
      env: 'MUX_TIMEOUT',
      default: '60s',
    },
    baseUrl: {
      description: 'Sends API calls, and so the token, to an emulator. Visitors go there too.',
      schema: address.optional(),
      option: options.baseUrl,
      env: 'MUX_BASE_URL',
      storable: false,
    },
  };
}
