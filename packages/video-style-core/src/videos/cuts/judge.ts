import { fallbackOf } from '../../delivery/fallback.js';
import type { Video } from '../../plugins/contracts/video.js';
import { keepsAsset, meetsNeeds, type StyleNeeds } from '../../styles/model/needs.js';
import type { CutFailure } from './model.js';
import type { Cut } from './queries/read.js';

type Assets = Cut['assets'];

interface Place {
  provider: string;
  variant: string | null;
}

export const syncedOf = <Asset extends { status: string }>(assets: Asset[]) =>
  assets.filter(({ status }) => status === 'synced');

export const namesOf = (styles: StyleNeeds[]) =>
  [...new Set(styles.map(({ style }) => style))].sort();

const knowsAllProviders = ({ parts }: StyleNeeds) =>
  parts.flat().every(({ variants }) => variants.length > 0);

/** Gives the versions of styles that the live cut is ready in, and some other assets are not. */
function unmetBy(assets: Assets, ready: StyleNeeds[]): StyleNeeds[] {
  return ready.filter((version) => {
    if (meetsNeeds(version, assets)) return false;
    if (knowsAllProviders(version)) return true;
    // A process that loads only some of a style's providers cannot see that another one is ready.
    return !ready.some((other) => other.style === version.style && meetsNeeds(other, assets));
  });
}

const isSame = (one: Place, other: Place) =>
  one.provider === other.provider && one.variant === other.variant;

/** The assets that may still be delivered: neither they nor what they are made from have failed. */
function withoutFailed(assets: Assets): Assets {
  const failed = assets.filter(({ status }) => status === 'failed');
  return assets.filter((asset) =>
    failed.every(
      (lost) => !isSame(lost, asset) && !isSame(lost, { ...asset, variant: asset.base }),
    ),
  );
}

/** How far a waiting cut is from taking the place of the live one. */
export interface Verdict {
  mayGoLive: boolean;
  /** The styles in which the waiting cut would play worse than the live one. */
  waitingFor: string[];
  /** The live cut's assets that the waiting one needs too, and does not have. */
  lacking: Assets;
  /** The given-up assets without which the waiting cut cannot go live. */
  failures: CutFailure[];
}

/** Until a style is ready, visitors get the original, and the new one would play for fewer of them. */
function playsWorse(next: Cut, live: Cut): boolean {
  const [before, after] = [fallbackOf(undefined, live.stored), fallbackOf(undefined, next.stored)];
  return (
    before.sources.length > 0 && after.problem !== undefined && after.problem !== before.problem
  );
}

export function judge(liveCut: Cut, waitingCut: Cut, styles: StyleNeeds[]): Verdict {
  // A held cut never goes live, and a held live one plays nothing that a published cut could spoil.
  if (liveCut.stored.video.held || waitingCut.stored.video.held)
    return { mayGoLive: !waitingCut.stored.video.held, waitingFor: [], lacking: [], failures: [] };

  const [live, waiting] = [liveCut.assets, waitingCut.assets];
  const metBy = (assets: Assets) => styles.filter((version) => meetsNeeds(version, assets));
  const isUsedBy = (versions: StyleNeeds[]) => (asset: Assets[number]) =>
    versions.some((version) => keepsAsset(version, asset));
  // An asset that is being resynced still counts, or a repair would let the new cut in early.
  const resyncing = withoutFailed(live).filter(({ wasSynced }) => wasSynced);
  // An asset that no style needs any more may stand in for its successors, as after a move.
  const leftOver = syncedOf(live).filter((asset) => !isUsedBy(styles)(asset));
  const successors = live.filter(({ provider }) =>
    leftOver.some((old) => old.provider === provider),
  );
  const playedByOriginal = playsWorse(waitingCut, liveCut) ? metBy([...live, ...waiting]) : [];
  const unmet = unmetBy(syncedOf(waiting), [
    ...metBy([...syncedOf(live), ...resyncing, ...successors]),
    ...playedByOriginal,
  ]);
  const lacking = live
    .filter(isUsedBy(unmet))
    .filter((asset) => !waiting.some((other) => isSame(asset, other)));

  // A resync or an edited style leaves the live cut unready for a while. That must not let a failed
  // cut in, so failures are judged against what the live cut can still become.
  const viable = withoutFailed(waiting);
  const blockedStyles = unmetBy(
    [...viable, ...lacking],
    [...metBy([...withoutFailed(live), ...successors]), ...playedByOriginal],
  );
  const hasOnlyFailed = viable.length + lacking.length === 0;
  const failures = waiting
    .filter(
      (asset) => asset.status === 'failed' && (hasOnlyFailed || isUsedBy(blockedStyles)(asset)),
    )
    .map(({ id, provider, cause, error }) => ({ assetId: id, provider, cause, error }));
  const mayGoLive = unmet.length === 0 && failures.length === 0;
  return { mayGoLive, waitingFor: namesOf(unmet), lacking, failures };
}

/** Encoders differ by a frame or two, which moves no caption. */
const toleranceSeconds = 0.1;

/** Says what an editor should check when one cut takes the place of another. */
export function warningsFor(from: Video, to: Video): string[] {
  if (Math.abs(from.duration - to.duration) <= toleranceSeconds) return [];
  const [before, after] = [from, to].map(({ duration }) => `${duration.toFixed(1)} s`);
  return [
    `The duration changes from ${before} to ${after}. Captions and the poster frame carry over with the same times, so check that they still fit.`,
  ];
}
