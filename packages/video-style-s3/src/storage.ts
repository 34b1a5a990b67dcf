import { VideoStyleError, type Storage } from 'video-style-core';
import type { Bucket } from './bucket.js';
import { unreachable } from './errors.js';
import { checkOptions, describe, type S3Options } from './options.js';

/** Keeps originals and renditions in a bucket of any S3-compatible service. */
export function s3(options: S3Options): Storage {
  checkOptions(options);
  let opening: Promise<Bucket> | undefined;

  /** `isCallers` picks out errors that are no fault of the bucket. */
  async function using<Result>(
    work: (bucket: Bucket) => Promise<Result>,
    isCallers?: (error: unknown) => boolean,
  ): Promise<Result> {
    // The SDK is slow to load, and most commands never touch storage.
    opening ??= import('./bucket.js').then(({ Bucket }) => Bucket.open(options));
    try {
      return await work(await opening);
    } catch (error) {
      throw isCallers?.(error) ? error : unreachable(describe(options), error);
    }
  }

  return {
    get description() {
      return describe(options);
    },
    async write(key, body, details) {
      // The body may fail while the SDK loads. Reading it then throws that error.
      body.on('error', () => undefined);
      try {
        await using(
          (bucket) => bucket.write(key, body, details),
          (error) => error === body.errored,
        );
      } finally {
        body.destroy();
      }
    },
    stat: (key) => using((bucket) => bucket.stat(key)),
    read: (key, part) =>
      using(
        (bucket) => bucket.read(key, part),
        () => part?.signal?.aborted === true,
      ),
    delete: (key) => using((bucket) => bucket.delete(key)),
    async *list(prefix) {
      let token: string | undefined;
      do {
        const page = await using((bucket) => bucket.page(prefix, token));
        yield* page.objects;
        token = page.next;
      } while (token);
    },
    check: () => using((bucket) => bucket.check()),
    async url(key, { type, audience }) {
      if (audience === 'provider' || !options.publicUrl) {
        return using((bucket) => bucket.presign(key, type));
      }
      const path = key.split('/').map(encodeURIComponent).join('/');
      return `${options.publicUrl.replace(/\/+$/, '')}/${path}`;
    },
    keyOf(address) {
      // As in the AWS CLI, what follows the bucket is the key itself, with no escapes.
      const root = `s3://${options.bucket}/`;
      if (`${address}/`.startsWith(root)) return address.slice(root.length);
      throw new VideoStyleError('invalid_input', `${address} is not in the storage, ${root}`);
    },
    close() {
      void opening?.then(
        ({ client }) => client.destroy(),
        () => undefined,
      );
      opening = undefined;
    },
  };
}
