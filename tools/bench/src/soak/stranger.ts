import type { Delivery } from 'video-style-core';
import type { Entry } from './catalog.js';
import { request } from './play.js';
import type { Rig } from './rig.js';

/** While PostgreSQL is away or late, a site may give a video that was protected this recently. */
export const rememberedMs = 5000;

/** Takes the signature off a provider's address, and the expiry off one at `/media`. */
const unsigned = (url: string) => url.replace(/\?.*/, '').replace(/\/\d+-([\da-f]{32})\//, '/$1/');

/** Notes the addresses that a delivery gives to someone who has not paid, or lets them work out. */
export function noteAddresses(entry: Entry, delivery: Delivery, wasProtected: boolean): void {
  const { sources, tracks = [], poster, links } = delivery;
  const urls = [...sources, ...tracks].map(({ url }) => url);
  const given = [...urls, poster, links?.video, links?.poster, links?.embed];
  entry.anonymousUrls ??= new Set();
  for (const url of given) if (url) entry.anonymousUrls.add(wasProtected ? unsigned(url) : url);
}

/** Tries the anonymous addresses of protected videos. None may give anything. */
export function createStranger(rig: Rig) {
  const counts = { refused: 0, refusedAfterMove: 0 };
  const leaks = new Set<string>();

  async function tryAll({ ref, movedAt }: Entry, urls: string[]): Promise<void> {
    for (const url of urls) {
      const startedAt = performance.now();
      const { status } = await request(url);
      // An answer from memory is only as new as the start of the outage.
      if (movedAt !== undefined && startedAt < rig.databaseOutage.until) continue;
      if (status < 400) leaks.add(`${ref}: ${url} gave ${status}.`);
      else if (status < 500) counts[movedAt === undefined ? 'refused' : 'refusedAfterMove'] += 1;
    }
  }

  /** A moved video's copy at its provider stays public until the workers have replaced it. */
  async function visit(entry: Entry): Promise<void> {
    const { isProtected, movedAt, anonymousUrls = [] } = entry;
    if (!isProtected || (movedAt && performance.now() < movedAt + rememberedMs)) return;
    const isDue = (url: string) => movedAt === undefined || url.startsWith(`${rig.publicUrl}/`);
    await tryAll(entry, [...anonymousUrls].filter(isDue));
  }

  /** Tries every address, once all has settled. */
  async function visitAll(catalog: Entry[]): Promise<void> {
    for (const entry of catalog.filter(({ isProtected }) => isProtected)) {
      await tryAll(entry, [...(entry.anonymousUrls ?? [])]);
      if (entry.isRemoved) continue;
      const { items } = await rig.site.videos.exposure(entry.ref);
      for (const { description } of items) leaks.add(`${entry.ref}: ${description}`);
    }
  }

  return { visit, visitAll, counts, leaks };
}
