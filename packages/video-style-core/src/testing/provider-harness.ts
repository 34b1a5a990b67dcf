import assert from 'node:assert/strict';
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { SyncAttempt } from '../contracts/attempt.js';
import type { Plugin } from '../contracts/plugin.js';
import type { StyleOptions } from '../contracts/style.js';
import type { Video } from '../contracts/video.js';
import { probe } from '../probe/probe.js';
import { resolveSettings } from '../settings/resolve.js';
import { assetFileType } from '../storage/keys.js';
import { createCatalog } from '../styles/catalog.js';
import { planOutput } from '../styles/plan.js';
import type { Closable } from './case.js';
import { registryOf } from './registration.js';

/** A plugin whose provider works and holds no files yet. The suite needs no database. */
export interface ProviderHarness extends Closable {
  plugin: Plugin;
  /** The path of a small video. */
  file: string;
  /** Where that video is served, for a provider that calls `source.url()`. */
  fileUrl?: string;
  /** The style to sync and deliver. Default: a style with no options. */
  style?: StyleOptions;
  /** Lists one name for each file at the provider. Leave it out if the provider only uses `storeFile`. */
  remoteFiles?(): string[] | Promise<string[]>;
  /** Settings that would send a new asset somewhere else, such as another folder. */
  otherSettings?: Record<string, unknown>;
  /** Runs `during` while the provider cannot work, as when its service is down. */
  outage(during: () => Promise<void>): Promise<void>;
}

export type AnySyncAttempt = SyncAttempt<Record<string, unknown>, unknown, unknown>;

export const asStored = (value: unknown): unknown =>
  value === undefined ? undefined : JSON.parse(JSON.stringify(value));

/** Loads the harness's provider, style and settings, in the way that core does at start-up. */
export function load({ plugin, style = {} }: ProviderHarness) {
  const bound = createCatalog({ contract: style }, registryOf(plugin)).resolve('contract').main;
  const { values: settings, secrets, problem } = resolveSettings(bound.provider);
  assert.equal(problem, undefined, problem);
  const assertNoSecret = (value: unknown) => {
    const leaked = secrets.some((secret) => JSON.stringify([value]).includes(secret));
    assert.ok(!leaked, 'A secret setting is in something that core stores or shows');
  };
  return { ...bound, settings, assertNoSecret };
}

export function check(harness: ProviderHarness) {
  const { provider, settings, style } = load(harness);
  const signal = AbortSignal.timeout(10_000);
  return provider.check({ settings, styles: [style], sourceUrl: undefined, signal });
}

async function describe(file: string): Promise<Video> {
  const bytes = await readFile(file);
  const read = (start: number, end: number) => Promise.resolve(bytes.subarray(start, end));
  return {
    ...(await probe({ size: bytes.length, read }, file)),
    ...{ id: randomUUID(), ref: null, name: basename(file), size: bytes.length },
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
  });
  const { provider, need, style, assertNoSecret } = load(harness);

  const asset = {
    recorded: undefined as unknown,
    storedFiles: new Set<string>(),
    record: (remote: unknown) => {
      asset.recorded = asStored(remote) ?? undefined;
      return Promise.resolve();
    },
    async sync(changes: Partial<AnySyncAttempt> = {}) {
      const folder = await mkdtemp(join(tmpdir(), 'video-style-contract-'));
      try {
        const outcome = await provider.sync({
          ...common(),
          variant: need.variant,
          spec: asStored(need.spec),
          remote: asset.recorded,
          record: asset.record,
          source: {
            size: video.size,
            checksum: video.checksum,
            stream: () => Promise.resolve(createReadStream(file)),
            localFile: () => Promise.resolve(file),
            url: () =>
              Promise.resolve(harness.fileUrl ?? assert.fail('Give the harness a fileUrl')),
          },
          async storeFile(name, path) {
            assert.ok(assetFileType(name), `Core cannot serve a file named ${name}`);
            assert.ok((await stat(path)).size > 0, `${name} is empty`);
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
    },
    remove: async (remote: unknown) => provider.remove?.({ ...common(), remote }),
    deliver(remote: unknown) {
      const delivery = provider.deliver({
        ...{ video, style, plan: planOutput(style.output, video), settings: common().settings },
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
