import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from 'video-style-core/internal';
import { collectionOf, uniqueFile, type Cut, type Entry, type Kind } from './catalog.js';
import { untilAnswered } from './outage.js';
import { secondsSoFar } from './progress.js';
import type { Picker } from './random.js';
import type { Rig } from './rig.js';
import type { Visitor } from './visitor.js';

const newFile = async (rig: Rig, { provider }: Kind) =>
  provider === 'ffmpeg' ? rig.longClips.make() : uniqueFile(rig.clip);

export async function addVideo(rig: Rig, { provider, isProtected }: Kind): Promise<Entry> {
  const { bytes, checksum } = await newFile(rig, { provider });
  const collection = collectionOf({ provider, isProtected });
  const ref = `added-${randomUUID()}`;
  const { id } = await untilAnswered(() =>
    rig.site.videos.add({ ref, collection, stream: Readable.from([bytes]) }),
  );
  return { ref, provider, isProtected, cuts: [{ id, checksum }] };
}

export async function replaceVideo(rig: Rig, entry: Entry): Promise<void> {
  const { bytes, checksum } = await newFile(rig, entry);
  const cut: Cut = { checksum };
  entry.cuts.push(cut);
  const { id } = await untilAnswered(() =>
    rig.site.videos.replace(entry.ref, { stream: Readable.from([bytes]) }),
  );
  cut.id = id;
}

export async function removeVideo(rig: Rig, entry: Entry): Promise<void> {
  entry.isRemoved = true;
  await untilAnswered((isRepeat) =>
    rig.site.videos.remove(entry.ref).catch((error: unknown) => {
      // The earlier call may have committed before its connection was cut.
      if (!isRepeat || codeOf(error) !== 'not_found') throw error;
    }),
  );
}

/** Gives the workers time to be in the middle of the deletion. */
const regretMs = 2500;

async function removeAndRestore(rig: Rig, entry: Entry): Promise<void> {
  await removeVideo(rig, entry);
  await sleep(regretMs);
  await untilAnswered(() => rig.site.videos.restore(entry.ref));
  entry.restores = (entry.restores ?? 0) + 1;
  entry.isRemoved = entry.wasSeenReady = false;
}

async function setCaptions(rig: Rig, entry: Entry): Promise<void> {
  const cue = await untilAnswered(async () => {
    // Each try has a text of its own, as one that lost the database may leave a noted file for a day.
    const tried = randomUUID();
    const text = `00:00.000 --> 00:01.000\n${tried}`;
    await rig.site.videos.setCaptions(entry.ref, { language: 'en', text });
    return tried;
  });
  (entry.captions ??= []).push(cue);
}

/** Replaces a video, gives it new captions, and takes the cut back amid title edits. */
async function replaceAndRevert(rig: Rig, entry: Entry): Promise<void> {
  const { videos } = rig.site;
  const { ref, cuts } = entry;
  await replaceVideo(rig, entry);
  await setCaptions(rig, entry);
  entry.wasReverted = true;
  const from = cuts.at(-1)?.id;
  const revert = untilAnswered((isRepeat) =>
    videos.revert(ref, { from }).catch((error: unknown) => {
      if (!isRepeat || codeOf(error) !== 'conflict') throw error;
    }),
  );
  const titles = ['One', 'Two', 'Three'].map((title) =>
    untilAnswered(() => videos.update(ref, { title })),
  );
  await Promise.all([revert, ...titles]);

  // Which earlier cut had gone live depends on the workers' timing.
  const { live, waiting } = await untilAnswered(() => videos.cuts(ref));
  const position = cuts.findIndex(({ id }) => id === (waiting ?? live).id);
  if (position < 0 || cuts[position]?.id === from) throw new Error(`${ref} was not reverted.`);
  cuts.push(...cuts.splice(position, 1));
}

/** Leaves an upload unfinished at its last byte and replaces its video, before a worker comes to it. */
async function overtakeUpload(rig: Rig, entry: Entry): Promise<void> {
  const { uploads } = rig.site.admin;
  const { bytes } = uniqueFile(rig.clip);
  await untilAnswered(async () => {
    const id = randomUUID();
    await uploads.begin(
      { id, size: bytes.length, metadata: { ref: entry.ref, replace: 'true' } },
      { by: {} },
    );
    const upload = await uploads.open(id);
    try {
      await upload?.append(Readable.from([bytes]));
    } finally {
      await upload?.close();
    }
  });
  await replaceVideo(rig, entry);
  // If a fault cuts this short, the workers only come five minutes later.
  await rig.database.pool
    .query(`update video_style_upload set locked_until = now() - interval '6 minutes'`)
    .catch(() => undefined);
}

async function protect(rig: Rig, entry: Entry): Promise<void> {
  if (entry.isProtected) return;
  entry.isMoving = true;
  const collection = collectionOf({ ...entry, isProtected: true });
  await untilAnswered(() => rig.site.videos.update(entry.ref, { collection }));
  entry.movedAt = performance.now();
  entry.isProtected = true;
  entry.isMoving = entry.wasSeenReady = false;
}

const changes = {
  protect,
  replace: replaceVideo,
  remove: removeVideo,
  restore: removeAndRestore,
  captions: setCaptions,
  revert: replaceAndRevert,
  overtake: overtakeUpload,
};
const actions = ['add', 'replace', ...Object.keys(changes)] as ('add' | keyof typeof changes)[];

const refsInFlight = `select ref from video_style_asset join video_style_video video on video.id = video_id
  where status in ('syncing', 'processing')`;

/** Adds and changes videos, one at a time. It leaves the `spared` ones and the long ones alone. */
export function createEditor(
  rig: Rig,
  { catalog, spared }: Record<'catalog' | 'spared', Entry[]>,
  visitor: Visitor,
  pick: Picker,
) {
  const counts: Partial<Record<string, number>> = {};
  const byRef = new Map(catalog.map((entry) => [entry.ref, entry]));
  const onMux = catalog.filter(({ provider }) => provider === 'mux');
  const edited: Entry[] = [];

  async function inFlight() {
    const { rows } = await rig.database.pool
      .query<{ ref: string }>(refsInFlight)
      .catch(() => ({ rows: [] }));
    return rows.flatMap(({ ref }) => byRef.get(ref) ?? []);
  }

  /** Races are likeliest for a video that a worker has in hand, or that was just edited. */
  const groups = [() => catalog, () => catalog, () => onMux, () => edited.slice(-5), inFlight];

  async function edit(): Promise<void> {
    const group = await pick(groups)();
    let entry = pick(group.length > 0 ? group : catalog);
    if (entry.isRemoved || entry.provider === 'ffmpeg' || spared.includes(entry)) return;
    // A visitor then has a link and addresses from before the change.
    if (!entry.link) await visitor.visit(entry);
    const action = pick(actions);
    if (action === 'add') {
      entry = await addVideo(rig, entry);
      catalog.push(entry);
      byRef.set(entry.ref, entry);
    } else await changes[action](rig, entry);
    counts[action] = (counts[action] ?? 0) + 1;
    (entry.edits ??= []).push(`${action} at ${secondsSoFar()} s`);
    edited.push(entry);
  }

  return { edit, edited, counts };
}
