import { messageOf, type Delivery } from 'video-style-core';
import { codeOf } from 'video-style-core/internal';
import { styleOf, type Entry } from './catalog.js';
import { isDatabaseGone } from './outage.js';
import { follow, play, request } from './play.js';
import { secondsSoFar } from './progress.js';
import type { Rig } from './rig.js';
import { noteAddresses, rememberedMs } from './stranger.js';

export type Visitor = ReturnType<typeof createVisitor>;

const pageSize = 500;
const fetchesAtOnce = 6;

const checksumOf = ({ cuts }: Entry, { videoId }: Delivery) =>
  cuts.find(({ id = videoId }) => id === videoId)?.checksum;

/** Asks for deliveries and fetches them. The first source must play, and so must the first link seen. */
export function createVisitor(rig: Rig) {
  const counts = { fromProvider: 0, original: 0, duringOutage: 0, links: 0, linksToLaterCut: 0 };
  const failures = { unplayable: [] as string[], brokenLinks: [] as string[] };

  async function watch(entry: Entry, delivery: Delivery, isProtected = false) {
    const { videoId, ready, sources } = delivery;
    (entry.seenIds ??= new Set()).add(videoId);
    noteAddresses(entry, delivery, isProtected);
    if (delivery.links) entry.link ??= { url: delivery.links.video, cutId: videoId };
    const [source] = sources;
    // A protected video has no fallback.
    if (!source && isProtected && !ready) return;
    if (!source) throw new Error('It has no source.');
    if ((await play(rig, source.url)) !== checksumOf(entry, delivery))
      throw new Error(`${source.url} plays another file.`);
    counts[ready ? 'fromProvider' : 'original'] += 1;
  }

  /** The link must play the cut that was live just before, or the one that is live just after. */
  async function followLink(entry: Entry, before: Delivery) {
    if (!entry.link) throw new Error('It has no link.');
    const { url, cutId } = entry.link;
    const played = await follow(rig, url);
    if (
      played !== checksumOf(entry, before) &&
      played !== checksumOf(entry, await rig.site.deliver(entry.ref, styleOf(entry)))
    )
      throw new Error(`${url} does not play the live cut.`);
    counts[cutId === before.videoId ? 'links' : 'linksToLaterCut'] += 1;
  }

  /** Views one video while faults and edits go on. */
  async function visit(entry: Entry): Promise<void> {
    const startedAt = performance.now();
    const { ref, isRemoved, isMoving, movedAt, isProtected, wasSeenReady, restores } = entry;
    const wasWithdrawnSince = () =>
      entry.isRemoved === true ||
      entry.isMoving === true ||
      entry.restores !== restores ||
      entry.isProtected !== isProtected;
    if (isRemoved || isMoving) return;
    let findings = failures.unplayable;
    try {
      const delivery = await rig.site.deliver(ref, styleOf(entry));
      if (wasSeenReady && !delivery.ready) throw new Error('It is no longer ready.');
      if (!wasWithdrawnSince()) entry.wasSeenReady ||= delivery.ready;
      await watch(entry, delivery, isProtected);
      findings = failures.brokenLinks;
      if (!isProtected) await followLink(entry, delivery);
    } catch (error) {
      const { cause } = error as Error;
      // An answer from memory may be from before the move, when the video lacked its signed style.
      const isRemembered =
        movedAt !== undefined &&
        codeOf(error) === 'invalid_input' &&
        startedAt < Math.max(movedAt + rememberedMs, rig.databaseOutage.until);
      const isOutage =
        isRemembered ||
        ((isDatabaseGone(error) || cause === 503) && startedAt < rig.databaseOutage.until) ||
        (isProtected && cause === 401 && startedAt < rig.keyOutage.until);
      if (isOutage) counts.duringOutage += 1;
      else if (!wasWithdrawnSince())
        findings.push(
          `${ref} at ${secondsSoFar()} s, after ${entry.edits?.join(', ') ?? 'no edit'}: ${messageOf(error)}`,
        );
    }
  }

  async function assertFinal(entry: Entry, delivery: Delivery | null | undefined) {
    if (entry.isRemoved) {
      if (delivery) throw new Error('It was removed, and is still delivered.');
      return;
    }
    if (!delivery) throw new Error('It is not delivered.');
    await watch(entry, delivery, entry.isProtected);
    if (!delivery.ready || delivery.videoId !== entry.cuts.at(-1)?.id)
      throw new Error('Its last cut is not delivered from its provider.');
  }

  async function assertFinalLink(entry: Entry, delivery: Delivery | null | undefined) {
    if (!entry.link || entry.isProtected) return;
    if (delivery) return followLink(entry, delivery);
    const { status } = await request(entry.link.url);
    if (status !== 404) throw new Error(`It is not delivered, but its link gave ${status}.`);
  }

  /** Views every video, once all has settled. */
  async function visitAll(catalog: Entry[]): Promise<void> {
    for (const style of new Set(catalog.map(styleOf))) {
      const entries = catalog.filter((entry) => styleOf(entry) === style);
      for (let start = 0; start < entries.length; start += pageSize) {
        const page = entries.slice(start, start + pageSize);
        const refs = page.map(({ ref }) => ref);
        const deliveries = await rig.site.deliverMany(refs, style);
        const waiting = page.entries();
        const lanes = Array.from({ length: fetchesAtOnce }, async () => {
          for (const [index, entry] of waiting) {
            const noteIn = (findings: string[]) => (error: unknown) =>
              findings.push(`${entry.ref}: ${messageOf(error)}`);
            await assertFinal(entry, deliveries[index]).catch(noteIn(failures.unplayable));
            await assertFinalLink(entry, deliveries[index]).catch(noteIn(failures.brokenLinks));
          }
        });
        await Promise.all(lanes);
      }
    }
  }

  return { visit, visitAll, counts, failures };
}
