import { parseOptions, wholeNumberSchema, type Duration } from 'video-style-core';
import { z } from 'zod';

/** Options of `imagekit()`. Each wins over its environment variable and any stored value. */
export interface ImageKitOptions {
  /** The account's private API key. */
  privateKey?: string | undefined;
  /** A file with the key. It is reread at each attempt, so the key rotates with no restart. */
  privateKeyFile?: string | undefined;
  /** Where videos are delivered from. Default: the endpoint that ImageKit names at upload. */
  urlEndpoint?: string | undefined;
  /** How a file gets to ImageKit. Default: `binary`. */
  uploadMethod?: 'binary' | 'base64' | 'url';
  /** The folder for new uploads. Default: `/video-style`. */
  folder?: string | undefined;
  /** Makes new uploads private, so that ImageKit serves them at signed URLs only. */
  privateFiles?: boolean;
  /** How long a call may go without progress. Default: `60s`. */
  timeout?: Duration | number;
  /** How long a removal keeps looking for an upload that was never confirmed. Default: `5m`. */
  settleTime?: Duration | number;
  /** Sends API and upload calls to an emulator. */
  baseUrl?: string | undefined;
  /** Attempts at once, per worker. Default: the `concurrency` of the instance. */
  concurrency?: number;
}

/** Refuses what no setting's schema will see. */
export function checkOptions(options: ImageKitOptions, settingNames: string[]): void {
  const schema = z.strictObject({
    ...Object.fromEntries(settingNames.map((name) => [name, z.unknown()])),
    privateKeyFile: z.string('must be a path'),
    concurrency: wholeNumberSchema(1, 1000),
  });
  parseOptions('imagekit()', schema.partial(), options);
}
