import assert from 'node:assert/strict';
import type { SplitOutcome } from '../contracts/pieces.js';
import { skip, type Rules } from './case.js';
import { createAsset, finishOrFail, type Asset } from './provider-asset.js';
import { filesAt, load, type ProviderHarness } from './provider-harness.js';

/** Syncs a new video as far as `split`. */
async function split(harness: ProviderHarness) {
  if (!load(harness).provider.pieces) skip('The provider makes no pieces');
  const asset = await createAsset({ ...harness, file: harness.longFile ?? harness.file });
  const outcome = await asset.sync();
  if (outcome.outcome !== 'split') skip('The sync was not split: give the harness a longFile');
  assert.ok(Number.isInteger(outcome.pieces) && outcome.pieces > 0, 'pieces is no count');
  return { asset, outcome };
}

/** Joins the pieces that were made, and makes any further ones that the joining asks for. */
const joinOrFail = async (asset: Asset, made: SplitOutcome) =>
  finishOrFail(asset, await asset.join(made), {}, made.pieces);

export const pieceRules: Rules<ProviderHarness> = {
  'joins pieces that were made in any order, however often each step is repeated': async (
    harness,
  ) => {
    const { asset, outcome } = await split(harness);
    for (let number = outcome.pieces - 1; number >= 0; number -= 1)
      assert.equal((await asset.makePiece(outcome, number)).outcome, 'made');
    assert.equal(asset.storedFiles.size, 0, 'A piece stored a file that visitors could get');
    await joinOrFail(asset, outcome);
    const once = [await filesAt(harness), [...asset.storedFiles]];
    const remote = await finishOrFail(asset, outcome);
    const twice = [await filesAt(harness), [...asset.storedFiles]];
    assert.deepEqual(twice, once, 'Repeated pieces made another copy');
    assert.ok(asset.deliver(remote).sources.length > 0, 'The delivery has no source');
  },

  'makes a piece again whose files are lost': async (harness) => {
    const { asset, outcome } = await split(harness);
    for (let number = 0; number < outcome.pieces; number += 1)
      await asset.makePiece(outcome, number);
    asset.pieceFiles.clear();
    await joinOrFail(asset, outcome);
  },

  'neither makes nor gives up a piece that is aborted, or in an outage': async (harness) => {
    const { asset, outcome } = await split(harness);
    const aborted = await asset.makePiece(outcome, 0, { signal: AbortSignal.abort() }).then(
      (result) => result.outcome,
      () => 'thrown',
    );
    assert.ok(!['made', 'failed'].includes(aborted), `An aborted piece ended as ${aborted}`);
    await harness.outage(async () => {
      const ended = (await asset.makePiece(outcome, 0)).outcome;
      assert.ok(['retry', 'throttled'].includes(ended), `In an outage a piece ended as ${ended}`);
    });
  },
};
