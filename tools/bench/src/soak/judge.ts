import type { VideoStyleEvent } from 'video-style-core';
import { styleOf, type Entry } from './catalog.js';
import type { Evidence } from './evidence.js';

const without = (items: string[], others: string[]) => {
  const known = new Set(others);
  return items.filter((item) => !known.has(item));
};

function repeatsIn(items: string[]): string[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.has(item) || !seen.add(item));
}

/** Names the change that an event reports. Each happens once, unless it was undone in between. */
function changeOf({ type, data }: VideoStyleEvent): string[] {
  if (type === 'video.replaced') return [`${type} ${data.videoId}`];
  if (type === 'video.ready') return [`${type} ${data.ref} ${data.style}`];
  return type === 'video.added' || type === 'video.restored' || type === 'video.removed'
    ? [`${type} ${data.ref}`]
    : [];
}

/** The changes that are known to have happened. A cut that was overtaken may never have gone live. */
function changesTo(entry: Entry): string[] {
  const { ref, cuts, isSeeded, isRemoved, wasSeenReady, seenIds, restores, wasReverted } = entry;
  // After a revert, the order of the cuts no longer shows which was the first.
  const wentLive = (wasReverted ? [] : cuts.slice(1)).filter(
    (cut) => (!isRemoved && cut === cuts.at(-1)) || seenIds?.has(cut.id ?? ''),
  );
  // A moved video plays from its public copy at once, but its event comes with the private one.
  const becameReady = !isRemoved || (wasSeenReady && entry.movedAt === undefined);
  return [
    ...(isSeeded ? [] : [`video.added ${ref}`]),
    ...(becameReady ? [`video.ready ${ref} ${styleOf(entry)}`] : []),
    ...wentLive.map(({ id }) => `video.replaced ${id}`),
    ...(isRemoved || restores ? [`video.removed ${ref}`] : []),
    ...(restores ? [`video.restored ${ref}`] : []),
  ];
}

/** The changes that a restore or a revert lets happen again. */
const repeatable = ({ ref, provider, cuts, restores, wasReverted }: Entry): string[] => [
  ...(restores ? ['removed', 'restored'].map((change) => `video.${change} ${ref}`) : []),
  ...(restores ? [false, true] : []).map(
    (isProtected) => `video.ready ${ref} ${styleOf({ provider, isProtected })}`,
  ),
  ...(wasReverted ? cuts.map(({ id }) => `video.replaced ${id}`) : []),
];

/** Compares the storage with what the live videos need. */
function judgeStorage({ catalog, stored }: Evidence) {
  const live = catalog.filter(({ isRemoved }) => !isRemoved);
  const originals = live.flatMap(({ cuts }) => cuts.at(-1)?.checksum ?? []);
  const captions = live.flatMap((entry) => entry.captions?.at(-1) ?? []);
  const outdated = without(
    catalog.flatMap((entry) => entry.captions ?? []),
    captions,
  );
  return {
    lostFiles: without([...originals, ...captions], [...stored.originals, ...stored.captions]),
    leftCaptions: outdated.filter((text) => stored.captions.includes(text)),
  };
}

function miscounts({ reported, counted }: Evidence['totals']): string[] {
  return Object.keys({ ...reported, ...counted })
    .filter((status) => (reported[status] ?? 0) !== (counted[status] ?? 0))
    .map(
      (status) => `${status}: ${reported[status] ?? 0} reported, ${counted[status] ?? 0} counted`,
    );
}

/** Gives what each check has found. The soak passes if every list is empty. */
export function judge(evidence: Evidence) {
  const { catalog, copies, received, eventIds } = evidence;
  const wanted = catalog
    .filter(({ isRemoved }) => !isRemoved)
    .map(({ provider, cuts }) => `${provider} ${cuts.at(-1)?.checksum}`);
  const held = Object.entries(copies).flatMap(([provider, checksums]) =>
    checksums.map((checksum) => `${provider} ${checksum}`),
  );
  // An event may come again under its own id.
  const events = new Map(received.map((event) => [event.id, event]));
  const reported = [...events.values()].flatMap(changeOf);
  return {
    lost: without(wanted, held),
    doubled: repeatsIn(held),
    leftBehind: without(held, wanted),
    ...judgeStorage(evidence),
    misjudged: evidence.misjudged,
    stuck: evidence.unfinished,
    missedEvents: [
      ...without(catalog.flatMap(changesTo), reported),
      ...eventIds.filter((id) => id === null || !events.has(id)).map((id) => `event ${id}`),
    ],
    doubledEvents: without(repeatsIn(reported), catalog.flatMap(repeatable)),
    ...evidence.failedVisits,
    leaked: evidence.leaks,
    lostFrames: evidence.flawedRenditions,
    leftPieces: evidence.pieces,
    miscounted: [...miscounts(evidence.totals), ...evidence.countFailures],
    crashed: evidence.crashes,
    untried: Object.keys(evidence.occasions).filter((name) => evidence.occasions[name] === 0),
  };
}
