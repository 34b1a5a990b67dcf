import { createHash, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Context } from '../context.js';
import type { Db } from '../database/query.js';
import { codeOf } from '../errors.js';
import { usingStorage } from '../storage/failure.js';
import { originalName, videoPrefix } from '../storage/keys.js';
import type { LocalCopy } from './local-copy.js';
import { probe } from './probe.js';
import { register, type AddedVideo } from './register.js';

/** What a video is called, and where its rows go. */
export interface Naming {
  name: string;
  ref: string | null;
  transaction?: Db;
}

const chunkBytes = 2 ** 20;

/** Probes a local copy, stores it, and registers it. `label` names it in errors. */
export async function ingest(
  context: Context,
  copy: LocalCopy,
  label: string,
  { name, ref, transaction }: Naming,
): Promise<AddedVideo> {
  const { config, storage } = context;
  const { size } = copy;
  const probed = await probe(copy, label);
  const id = randomUUID();
  const storageKey = videoPrefix(config.environment, id) + originalName(probed.extension);
  const hash = createHash('sha256');

  async function* chunks() {
    for (let start = 0; start < size; start += chunkBytes) {
      const chunk = await copy.read(start, Math.min(start + chunkBytes, size));
      hash.update(chunk);
      yield chunk;
    }
  }
  const body = Readable.from(chunks(), { objectMode: false });
  await usingStorage(storage, () => storage.write(storageKey, body, { type: probed.type, size }));

  // What cannot be deleted now is a stray file, which prune takes.
  const discard = () => storage.delete(storageKey).catch(() => undefined);
  const checksum = hash.digest('hex');
  const video = { id, ref, name, size, checksum, storageKey, adoptedVersion: null, ...probed };
  try {
    const added = await register(context, video, transaction);
    if (!added.created) await discard();
    return added;
  } catch (error) {
    // After a lost connection the commit may have gone through, and then the file is needed.
    if (codeOf(error) !== 'database_unreachable') await discard();
    throw error;
  }
}
