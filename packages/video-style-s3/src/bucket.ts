import { randomUUID } from 'node:crypto';
import { addAbortSignal, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  ListObjectsV2Command,
  NoSuchBucket,
  type S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { VideoStyleError, type ReadOptions, type StoredObject } from 'video-style-core';
import { createClient } from './client.js';
import { nameOf, statusOf } from './errors.js';
import type { S3Options } from './options.js';

const minPartSize = 8 * 1024 * 1024;
const maxParts = 10_000;
const partsAtOnce = 2;
/** A player keeps asking for ranges of the same address. */
const presignedSeconds = 6 * 3600;

function storedObject(key = '', size = 0, etag = '', modifiedAt = new Date(0)): StoredObject {
  // Services differ in whether a listing quotes the ETag.
  return { key, size, version: etag.replaceAll('"', ''), modifiedAt };
}

/** One bucket's operations. Loading this module loads the SDK. */
export class Bucket {
  private constructor(
    readonly client: S3Client,
    private readonly name: string,
  ) {}

  static async open(options: S3Options): Promise<Bucket> {
    return new Bucket(await createClient(options), options.bucket);
  }

  private at(key: string) {
    return { Bucket: this.name, Key: key };
  }

  async write(key: string, body: Readable, options: { type: string; size: number }) {
    await new Upload({
      client: this.client,
      params: { ...this.at(key), Body: body, ContentType: options.type },
      partSize: Math.max(minPartSize, Math.ceil(options.size / maxParts)),
      queueSize: partsAtOnce,
    }).done();
  }

  async stat(key: string): Promise<StoredObject | undefined> {
    try {
      const head = await this.client.send(new HeadObjectCommand(this.at(key)));
      return storedObject(key, head.ContentLength, head.ETag, head.LastModified);
    } catch (headError) {
      if ((statusOf(headError) ?? 500) >= 500) throw headError;
      // The answer to HEAD has no body, so only a GET tells a missing key from a missing bucket.
      try {
        (await this.read(key, { range: { start: 0, end: 0 } })).destroy();
      } catch (error) {
        if (error instanceof VideoStyleError && error.code === 'source_missing') return undefined;
        throw error;
      }
      throw headError;
    }
  }

  async read(key: string, { range, version, signal }: ReadOptions = {}): Promise<Readable> {
    const command = new GetObjectCommand({
      ...this.at(key),
      Range: range && `bytes=${range.start}-${range.end}`,
      IfMatch: version === undefined ? undefined : `"${version}"`,
    });
    try {
      const body = (await this.client.send(command, { abortSignal: signal })).Body as Readable;
      return signal ? addAbortSignal(signal, body) : body;
    } catch (error) {
      const address = `s3://${this.name}/${key}`;
      // Some services answer a condition, or a range, before they say that the key is missing.
      if (version !== undefined && [412, 416].includes(statusOf(error) ?? 0)) {
        const current = await this.stat(key);
        if (current?.version === version) throw error;
        if (current) throw new VideoStyleError('source_changed', `${address} was replaced`);
      } else if (nameOf(error) === 'NoSuchKey') await this.assertExists();
      else throw error;
      throw new VideoStyleError('source_missing', `${address} does not exist`);
    }
  }

  /** Some services report a missing key when the whole bucket is missing. */
  private async assertExists(): Promise<void> {
    try {
      await this.client.send(new HeadBucketCommand({ Bucket: this.name }));
    } catch (error) {
      // Credentials that are limited to a prefix may not ask.
      if (statusOf(error) === 403) return;
      if (statusOf(error) !== 404) throw error;
      const $metadata = { httpStatusCode: 404 };
      throw new NoSuchBucket({ message: 'The bucket does not exist', $metadata });
    }
  }

  async delete(key: string): Promise<void> {
    try {
      await this.client.send(new DeleteObjectCommand(this.at(key)));
    } catch (error) {
      if (nameOf(error) !== 'NoSuchKey') throw error;
    }
  }

  async page(prefix: string, token?: string, size?: number) {
    const query = { Bucket: this.name, Prefix: prefix, ContinuationToken: token, MaxKeys: size };
    const page = await this.client.send(new ListObjectsV2Command(query));
    const objects = (page.Contents ?? [])
      .map((entry) => storedObject(entry.Key, entry.Size, entry.ETag, entry.LastModified))
      // Consoles make these to show an empty folder.
      .filter((object) => object.size > 0 || !object.key.endsWith('/'));
    return { objects, next: page.IsTruncated ? page.NextContinuationToken : undefined };
  }

  presign(key: string, type: string): Promise<string> {
    const command = new GetObjectCommand({ ...this.at(key), ResponseContentType: type });
    return getSignedUrl(this.client, command, { expiresIn: presignedSeconds });
  }

  async check(): Promise<void> {
    const key = `video-style/check-${randomUUID()}`;
    // First, because some services create a missing bucket when it is written to.
    await this.page(key, undefined, 1);
    await this.write(key, Readable.from([Buffer.from(key)]), {
      type: 'text/plain',
      size: key.length,
    });
    try {
      if ((await text(await this.read(key))) !== key) throw new Error('It returned other bytes');
    } finally {
      await this.delete(key);
    }
  }
}
