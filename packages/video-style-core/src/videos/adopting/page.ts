import pMap from 'p-map';
import type { Context } from '../../context.js';
import type { Attribution } from '../../events/history/model/attribution.js';
import { codeOf, databaseOutages, messageOf, type ErrorCode } from '../../lib/errors.js';
import { redact } from '../../lib/input/redact.js';
import type { RemoteFile } from '../../plugins/contracts/adoption.js';
import type { AssetNeed } from '../../plugins/contracts/style.js';
import { refreshStyles } from '../../styles/queries/stored-styles.js';
import { adoptFile, assertNotModerated, hashOf, planAdoption } from './adopt-file.js';
import { costsOf } from './costs.js';
import { openLibrary } from './library.js';
import type { AdoptCounts } from './model.js';
import { readAdoptedHashes } from './queries.js';

/** What a run was asked to do, and how far it is. */
export interface Run {
  provider: string;
  folder?: string | undefined;
  collection: string;
  dryRun: boolean;
  by: Attribution;
  cursor?: string | undefined;
  /** The hashes of the files at the cursor that are counted already. */
  counted: string[];
  counts: AdoptCounts;
}

interface Controls {
  signal?: AbortSignal;
  /** True once no further file should be started. */
  shouldPause: () => boolean;
  onCount: (counts: AdoptCounts) => void;
}

const concurrency = 8;
const failuresListed = 100;

/** Every other file would fail in the same way, so these end the run. */
const outages: readonly unknown[] = [
  ...databaseOutages,
  'storage_unreachable',
  'invalid_config',
] satisfies ErrorCode[];

export const noCounts = (): AdoptCounts => ({
  ...{ adopted: 0, known: 0, ownUploads: 0, failed: 0, failures: [] },
  ...{
    bytes: 0,
    withoutSize: 0,
    withLocation: 0,
    withLostSubtitles: 0,
    furtherAssets: 0,
    costs: [],
  },
});

/** Adopts the files of one page, or in a dry run counts them. Gives how far the run then is. */
export async function adoptPage(context: Context, before: Run, controls: Controls) {
  const { database, registry, styles } = context;
  const run = structuredClone(before);
  const { collection, by, counts } = run;
  await database.use((db) => refreshStyles(db, styles));
  assertNotModerated(styles.collectionNamed(collection));
  const library = openLibrary(context, run.provider, controls.signal);
  const { files, next } = await library.list(run.folder, run.cursor);
  const hashes = files.map((file) => hashOf(library, file));
  const known = new Set(await database.use((db) => readAdoptedHashes(db, hashes)));

  function countAdopted(file: RemoteFile, further: AssetNeed[], size: number | undefined) {
    counts.adopted += 1;
    counts.bytes += size ?? 0;
    counts.withoutSize += size === undefined ? 1 : 0;
    counts.furtherAssets += further.length;
    for (const cost of costsOf(registry, library.id, file, further)) {
      const sum = counts.costs.find(
        (each) => each.provider === cost.provider && each.unit === cost.unit,
      );
      if (sum) sum.amount += cost.amount;
      else counts.costs.push(cost);
    }
  }

  async function take(file: RemoteFile) {
    const wish = { ref: file.ref, collection, by };
    const { further } = planAdoption(context, library, file, wish);
    if (run.dryRun) {
      countAdopted(file, further, file.size);
      return;
    }
    const added = await adoptFile(context, library, file, wish);
    if (added.created) countAdopted({ ...file, video: added }, further, added.size);
    else counts.known += 1;
    if (added.created && added.hasLocation) counts.withLocation += 1;
    if (added.warnings) counts.withLostSubtitles += 1;
  }

  const seen = { isCutShort: false, outages: [] as unknown[] };
  async function handle(file: RemoteFile) {
    const hash = hashOf(library, file);
    if (seen.isCutShort || before.counted.includes(hash)) return;
    try {
      if (file.isOwnUpload) counts.ownUploads += 1;
      else if (known.has(hash)) counts.known += 1;
      else await take(file);
    } catch (error) {
      if (controls.signal?.aborted || outages.includes(codeOf(error))) {
        seen.isCutShort = true;
        seen.outages.push(error);
        return;
      }
      counts.failed += 1;
      if (counts.failures.length < failuresListed)
        counts.failures.push({ ref: redact(file.ref), message: redact(messageOf(error)) });
    }
    run.counted.push(hash);
    controls.onCount(counts);
    seen.isCutShort ||= controls.signal?.aborted === true || controls.shouldPause();
  }

  await pMap(files, handle, { concurrency });
  if (seen.outages.length > 0) throw seen.outages[0];
  if (hashes.some((hash) => !run.counted.includes(hash))) return { run, isDone: false };
  return { run: { ...run, cursor: next, counted: [] }, isDone: next === undefined };
}
