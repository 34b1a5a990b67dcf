import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBody } from '../../storage/file-body.js';
import { assetFileType, isPieceFileName } from '../../storage/keys.js';
import { defaultCollection } from '../../styles/model/collections.js';
import { planOutput } from '../../styles/model/plan.js';
import { probe } from '../../videos/probe/probe.js';
import type { ProcessingOutcome, SyncAttempt, SyncOutcome } from '../contracts/attempt.js';
import type { PieceAttempt, PieceOutcome, SplitOutcome } from '../contracts/pieces.js';
import type { Video } from '../contracts/video.js';
import { asStored, load, type ProviderHarness } from './provider-harness.js';

export type AnySyncAttempt = SyncAttempt<Record<string, unknown>, unknown, unknown>;
type AnyPieceAttempt = PieceAttempt<Record<string, unknown>, unknown, unknown, unknown>;
type Changes = Partial<AnySyncAttempt>;
type Answer = SyncOutcome | ProcessingOutcome | SplitOutcome;

const processingTimeoutMs = 30_000;
const maxPollWaitMs = 200;
const maxPieces = 1000;

const partsOf = (bytes: Buffer) => ({
  size: bytes.length,
  read: (start: number, end: number) => Promise.resolve(bytes.subarray(start, end)),
});

async function describe(file: string): Promise<Video> {
  const bytes = await readFile(file);
  return {
    ...(await probe(partsOf(bytes), file)),
    id: randomUUID(),
    ref: null,
    name: basename(file),
    title: null,
    collection: defaultCollection,
    tags: [],
    held: false,
    posterTime: null,
    size: bytes.length,
    checksum: createHash('sha256').update(bytes).digest('hex'),
    createdAt: new Date().toISOString(),
  };
}

/** Makes an asset for a new video, and plays core's part in memory. It saves no outcome, as if each were lost. */
export async function createAsset(harness: ProviderHarness) {
  const { file } = harness;
  const video = await describe(file);
  const common = () => ({
    video,
    settings: load(harness).settings,
    environment: 'contract',
    signal: new AbortController().signal,
    now: () => Date.now(),
    waitForTurn: () => Promise.resolve(),
  });
  const { provider, need, style, assertNoSecret } = load(harness);

  const pieces = () =>
    provider.pieces ?? assert.fail('It answered "split", but has no pieces member');

  async function attempt<Outcome>(
    changes: Changes,
    call: (input: AnySyncAttempt) => Promise<Outcome>,
  ): Promise<Outcome> {
    const folder = await mkdtemp(join(tmpdir(), 'video-style-contract-'));
    try {
      const outcome = await call({
        ...common(),
        variant: need.variant,
        spec: asStored(need.spec),
        remote: asset.recorded,
        record: asset.record,
        source: {
          ...partsOf(await readFile(file)),
          checksum: video.checksum,
          location: 'none',
          stream: () => Promise.resolve(createReadStream(file)),
          localFile: () => Promise.resolve(file),
          url: () => Promise.resolve(harness.fileUrl ?? assert.fail('Give the harness a fileUrl')),
        },
        async storeFile(name, made) {
          assert.ok(assetFileType(name), `Core cannot serve a file named ${name}`);
          const { size, body } = await openBody(made, () => undefined);
          await finished(body.resume());
          assert.ok(size > 0, `${name} is empty`);
          asset.storedFiles.add(name);
        },
        tempDir: () => mkdtemp(join(folder, 'dir-')),
        reportProgress: () => undefined,
        ...changes,
      });
      assertNoSecret([outcome, asset.recorded]);
      return outcome;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  const withPieces = (input: AnySyncAttempt, { plan }: SplitOutcome): AnyPieceAttempt => ({
    ...input,
    plan: asStored(plan),
    async storePieceFile(name, path) {
      assert.ok(isPieceFileName(name), `Core cannot keep a piece's file named ${name}`);
      asset.pieceFiles.set(name, await readFile(path));
    },
    openPieceFile(name) {
      const bytes = asset.pieceFiles.get(name);
      return Promise.resolve(bytes && partsOf(bytes));
    },
  });

  const asset = {
    recorded: undefined as unknown,
    storedFiles: new Set<string>(),
    record: (remote: unknown) => {
      asset.recorded = asStored(remote) ?? undefined;
      return Promise.resolve();
    },
    /** The files from `storePieceFile`, by name. */
    pieceFiles: new Map<string, Buffer>(),
    sync: (changes: Changes = {}, method: 'sync' | 'poll' = 'sync'): Promise<Answer> =>
      attempt(changes, async (input) => {
        const outcome = await provider[method]?.(input);
        return outcome ?? assert.fail('It answered "processing", but has no poll method');
      }),
    makePiece: (
      split: SplitOutcome,
      number: number,
      changes: Changes = {},
    ): Promise<PieceOutcome> =>
      attempt(changes, (input) => pieces().make(withPieces(input, split), number)),
    join: (split: SplitOutcome, changes: Changes = {}): Promise<SyncOutcome | SplitOutcome> =>
      attempt(changes, (input) => pieces().join(withPieces(input, split))),
    /** Core polls only once it has stored the record of a `processing` outcome. */
    async poll(remote: unknown, changes?: Partial<AnySyncAttempt>): Promise<Answer> {
      await asset.record(remote);
      return asset.sync(changes, 'poll');
    },
    async letProcess(waitMs: number) {
      await harness.finishProcessing?.();
      await sleep(Math.min(waitMs, maxPollWaitMs));
    },
    inspect: async (remote: unknown) =>
      provider.inspect?.({
        ...common(),
        variant: need.variant,
        spec: asStored(need.spec),
        remote: asStored(remote),
      }),
    remove: async (remote: unknown) => provider.remove?.({ ...common(), remote }),
    deliver(remote: unknown) {
      const delivery = provider.deliver({
        video,
        style,
        plan: planOutput(style.output, video),
        settings: common().settings,
        remote: asStored(remote),
        expiresAt: style.signed && 2_000_000_000,
        fileUrl(name) {
          assert.ok(asset.storedFiles.has(name), `${name} was never stored`);
          return `/media/${name}`;
        },
      });
      assertNoSecret(delivery);
      return delivery;
    },
  };
  return asset;
}

export type Asset = Awaited<ReturnType<typeof createAsset>>;

/** Polls or makes pieces for as long as the provider asks, and gives the record of the synced asset. */
export async function finishOrFail(
  asset: Asset,
  first: Awaited<ReturnType<Asset['sync']>>,
  changes?: Partial<AnySyncAttempt>,
  firstPiece = 0,
): Promise<unknown> {
  const deadline = performance.now() + processingTimeoutMs;
  let result = first;
  while (result.outcome === 'processing') {
    assert.ok(performance.now() < deadline, 'Polling alone did not finish the sync');
    await asset.letProcess(result.pollAfterMs);
    result = await asset.poll(result.remote, changes);
  }
  for (let number = firstPiece; result.outcome === 'split';) {
    assert.ok(number < maxPieces, 'The joining kept asking for more pieces');
    for (const end = number + result.pieces; number < end; number += 1) {
      const made = await asset.makePiece(result, number, changes);
      if (made.outcome !== 'made') assert.fail(`A piece did not succeed: ${made.error}`);
    }
    result = await asset.join(result, changes);
  }
  if (result.outcome !== 'synced') assert.fail(`The sync did not succeed: ${result.error}`);
  return result.remote;
}

export const syncOrFail = async (asset: Asset, changes?: Partial<AnySyncAttempt>) =>
  finishOrFail(asset, await asset.sync(changes), changes);
