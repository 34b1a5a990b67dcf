import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { VideoStyleError } from 'video-style-core';
import { uniqueFile, type Cut, type Entry, type Provider } from './catalog.js';
import { untilAnswered } from './outage.js';
import type { Picker } from './random.js';
import type { Rig } from './rig.js';

export async function addVideo(rig: Rig, provider: Provider): Promise<Entry> {
  const { bytes, checksum } = uniqueFile(rig.clip);
  const ref = `added-${randomUUID()}`;
  const { id } = await untilAnswered(() =>
    rig.sites[provider].videos.add({ ref, stream: Readable.from([bytes]) }),
  );
  return { ref, provider, cuts: [{ id, checksum }] };
}

export async function replaceVideo(rig: Rig, entry: Entry): Promise<void> {
  const { bytes, checksum } = uniqueFile(rig.clip);
  const cut: Cut = { checksum };
  entry.cuts.push(cut);
  const { id } = await untilAnswered(() =>
    rig.sites[entry.provider].videos.replace(entry.ref, { stream: Readable.from([bytes]) }),
  );
  cut.id = id;
}

async function removeVideo(rig: Rig, entry: Entry): Promise<void> {
  entry.isRemoved = true;
  await untilAnswered((isRepeat) =>
    rig.sites[entry.provider].videos.remove(entry.ref).catch((error: unknown) => {
      // The earlier call may have committed before its connection was cut.
      const isGone = error instanceof VideoStyleError && error.code === 'not_found';
      if (!isRepeat || !isGone) throw error;
    }),
  );
}

const refsInFlight = `select ref from video_style_asset join video_style_video video on video.id = video_id
  where status in ('syncing', 'processing')`;

/** Adds, replaces and removes videos, one at a time. It leaves the `spared` ones alone. */
export function createEditor(rig: Rig, catalog: Entry[], spared: Entry[], pick: Picker) {
  const counts = { add: 0, replace: 0, remove: 0 };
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
    if (entry.isRemoved || spared.includes(entry)) return;
    const action = pick(['add', 'replace', 'replace', 'remove'] as const);
    if (action === 'add') {
      entry = await addVideo(rig, entry.provider);
      catalog.push(entry);
      byRef.set(entry.ref, entry);
    } else await (action === 'replace' ? replaceVideo : removeVideo)(rig, entry);
    counts[action] += 1;
    edited.push(entry);
  }

  return { edit, edited, counts };
}
