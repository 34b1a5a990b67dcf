import busboy from 'busboy';
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { uploadReplyOf, type Account } from './account.js';
import type { Faults, InstalledFault } from './faults.js';
import { newId, type Content } from './library.js';
import { apiError, type Reply } from './reply.js';
import { bytesOfTextField } from './text-field.js';
import { checkAccountRules, queuedReply, transformLater } from './upload-rules.js';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type Save = (chunks: Chunks) => Promise<Content>;

const maxTextField = 256 * 2 ** 20;
const maxVersions = 100;

async function writeBlob(chunks: Chunks, file: string, dropFirstByte: boolean) {
  const hash = createHash('sha256');
  let size = 0;
  async function* measured() {
    let skip = dropFirstByte ? 1 : 0;
    for await (const whole of chunks) {
      const chunk = whole.subarray(skip);
      skip = 0;
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  await pipeline(measured, createWriteStream(file));
  return { size, sha256: hash.digest('hex') };
}

async function* throttled(request: AsyncIterable<Buffer>, bytesPerSecond: number) {
  for await (const chunk of request) {
    await sleep((chunk.length / bytesPerSecond) * 1000);
    yield chunk;
  }
}

async function readForm(request: IncomingMessage, save: Save, fault: InstalledFault | undefined) {
  if (!request.headers['content-type']?.startsWith('multipart/form-data')) {
    throw apiError(400, 'Your request is missing file parameter.');
  }
  const fields = new Map<string, string>();
  let saving: Promise<Content> | undefined;
  const parser = busboy({ headers: request.headers, limits: { fieldSize: maxTextField } });
  parser.on('field', (name, value) => fields.set(name, value));
  parser.on('file', (name, stream) => {
    // The parser reports the same errors, and may do so before anything reads this stream.
    stream.on('error', () => undefined);
    if (name !== 'file' || saving) return void stream.resume();
    saving = save(stream);
    saving.catch((error: unknown) => parser.destroy(error as Error));
  });
  try {
    await pipeline(
      fault?.type === 'slow' ? throttled(request, fault.bytesPerSecond) : request,
      parser,
    );
  } finally {
    await Promise.allSettled([saving]);
  }
  const text = fields.get('file');
  const content = await (saving ?? (text ? save(await bytesOfTextField(text)) : undefined));
  if (!content) throw apiError(400, 'Your request is missing file parameter.');
  return { fields, content };
}

function pathOf(fields: Map<string, string>): string {
  const name = fields.get('fileName')?.replace(/[^a-zA-Z0-9.-]/g, '_');
  if (!name) throw apiError(400, 'Your request is missing fileName parameter.');
  const folder = fields.get('folder') ?? '/';
  if (!/^[\w/-]*$/.test(folder) || folder.split('/').filter(Boolean).length > 50) {
    throw apiError(400, 'Your request contains an invalid folder parameter.');
  }
  const { name: stem, ext } = posix.parse(name);
  const suffix = fields.get('useUniqueFileName') === 'false' ? '' : `_${newId().slice(0, 9)}`;
  return posix.join('/', folder, stem + suffix + ext);
}

export async function upload(
  account: Account,
  request: IncomingMessage,
  fault: InstalledFault | undefined,
  faults: Faults,
): Promise<Reply> {
  const { library, maxFileSize } = account;
  const blob = newId();
  const save: Save = async (chunks) => ({
    blob,
    ...(await writeBlob(chunks, library.blobPath(blob), fault?.type === 'wrong-size')),
  });
  try {
    const { fields, content } = await readForm(request, save, fault);
    if (fault?.type === 'hold') {
      fault.markReached();
      await fault.cleared;
    }
    if (content.size > maxFileSize) {
      throw apiError(400, `The file size exceeds ${maxFileSize} bytes limit.`);
    }
    const path = pathOf(fields);
    checkAccountRules(account, fields);
    const poison = faults.takeFor('upload', { path, size: content.size, sha256: content.sha256 });
    poison?.markReached();
    if (poison) throw apiError(500, 'Something went wrong on our side.');
    const versions = library.at(path)?.versions ?? 0;
    if (versions > 0 && fields.get('overwriteFile') === 'false') {
      throw apiError(400, 'A file with the same name already exists at the exact location.');
    }
    if (versions >= maxVersions) throw apiError(400, 'This file has too many versions.');
    const isPrivate = fields.get('isPrivateFile') === 'true';
    if (account.settings.transformsUploads)
      return transformLater(account, path, content, isPrivate);
    const file = library.put(path, content, isPrivate);
    return fault?.type === 'no-file-id'
      ? queuedReply
      : { status: 200, body: uploadReplyOf(file, account) };
  } catch (error) {
    library.discard(blob);
    throw error;
  }
}
