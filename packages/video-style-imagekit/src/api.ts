import ImageKit, { APIError } from '@imagekit/nodejs';
import { posix } from 'node:path';
import { z } from 'zod';
import { Exchange } from './exchange.js';
import { Failure } from './failure.js';
import { failureOf } from './refusals.js';
import type { Remote } from './remote.js';
import type { Settings } from './settings.js';

const fileSchema = z.object({
  fileId: z.string().min(1),
  filePath: z.string().optional(),
  url: z.string().optional(),
  size: z.number().optional(),
});

/** The part of ImageKit's description of a file that matters here. */
export type StoredFile = z.infer<typeof fileSchema>;

/** The URL endpoint that a file is delivered from. */
export function endpointOf({ url = '', filePath }: StoredFile): string | undefined {
  const address = url.replace(/\?.*/, '');
  const fits = filePath && /^https?:\/\//.test(address) && address.endsWith(filePath);
  return fits ? address.slice(0, -filePath.length) : undefined;
}

/** Every option that the SDK would otherwise take from the environment is stated. */
function createClient({ privateKey, baseUrl }: Settings, exchange: Exchange): ImageKit {
  // No option overrides this one, so it is hidden while the constructor runs.
  const headers = process.env.IMAGE_KIT_CUSTOM_HEADERS;
  if (headers) delete process.env.IMAGE_KIT_CUSTOM_HEADERS;
  try {
    return new ImageKit({
      privateKey,
      password: 'do_not_set',
      webhookSecret: null,
      baseURL: baseUrl ?? null,
      logLevel: 'off',
      maxRetries: 0,
      // The longest that a timer takes: the exchange watches progress instead.
      timeout: 2 ** 31 - 1,
      fetch: exchange.fetch,
    });
  } finally {
    if (headers) process.env.IMAGE_KIT_CUSTOM_HEADERS = headers;
  }
}

interface Call<Reply> {
  action: string;
  /** The SDK resolves on any 2xx, a proxy's HTML page included. */
  reply: z.ZodType<Reply>;
  exchange?: Exchange;
  send(client: ImageKit, options: { signal: AbortSignal }): Promise<unknown>;
}

/** The calls of one attempt. Each throws a `Failure` unless ImageKit did what was asked. */
export class Api {
  /** Of the latest call. */
  requestId: string | undefined;

  constructor(private readonly attempt: { settings: Settings; signal: AbortSignal }) {}

  /** Never makes a second file or version: a path in use gives `PathTaken`. */
  upload(place: Remote, exchange: Exchange): Promise<StoredFile> {
    const fields = {
      file: 'The exchange streams it.',
      fileName: posix.basename(place.path),
      folder: posix.dirname(place.path),
      useUniqueFileName: false,
      overwriteFile: false,
      isPrivateFile: place.private,
    };
    return this.#call({
      action: 'upload',
      reply: fileSchema,
      exchange,
      send: (client, options) => client.files.upload(fields, options),
    });
  }

  list(query: { searchQuery?: string; limit?: number }): Promise<StoredFile[]> {
    return this.#call({
      action: 'search',
      reply: z.array(fileSchema),
      send: (client, options) => client.assets.list(query, options),
    });
  }

  async find(path: string): Promise<StoredFile | undefined> {
    const files = await this.list({ searchQuery: `name = "${posix.basename(path)}"` });
    return files.find((file) => file.filePath === path);
  }

  /** A file that is gone already counts as deleted. */
  async delete(fileId: string): Promise<void> {
    await this.#call({
      action: 'deletion',
      reply: z.null(),
      send: (client, options) =>
        client.files.delete(fileId, options).catch((error: unknown) => {
          if (error instanceof ImageKit.NotFoundError) return null;
          throw error;
        }),
    });
  }

  async purge(url: string): Promise<void> {
    await this.#call({
      action: 'CDN purge',
      reply: z.object({ requestId: z.string() }),
      send: (client, options) => client.cache.invalidation.create({ url }, options),
    });
  }

  async #call<Reply>(call: Call<Reply>): Promise<Reply> {
    const { settings, signal } = this.attempt;
    const { action, exchange = new Exchange(settings.timeout) } = call;
    let body: unknown;
    try {
      body = await call.send(createClient(settings, exchange), { signal });
    } catch (error) {
      signal.throwIfAborted();
      if (exchange.status === undefined) throw exchange.error ?? error;
      const method = action === 'upload' ? settings.uploadMethod : undefined;
      if (error instanceof APIError) throw failureOf(error as APIError, action, method);
      // What remains is a 2xx with broken JSON, which the next step refuses.
    }
    this.requestId = exchange.requestId;
    const reply = call.reply.safeParse(body);
    if (reply.success) return reply.data;
    const problem =
      typeof body === 'object' && action === 'upload' ? 'no fileId' : 'an unexpected body';
    const error = `ImageKit answered the ${action} with ${String(exchange.status)}, but with ${problem}.`;
    throw Failure.retry('provider', error, this.requestId);
  }
}
