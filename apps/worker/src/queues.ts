import { setMaxListeners } from 'node:events';
import type { AttemptReport, VideoStyle } from 'video-style-core';
import { atMost } from 'video-style-core/internal';
import { syncEngineOf, type CronRun, type Presence } from 'video-style-core/worker';
import { openBackend, type Backend } from './backend.js';
import { Lane } from './lane.js';

interface Listeners {
  onAttempt(report: AttemptReport): void;
  /** An attempt could not claim or record. Postgres still has the asset, so nothing is lost. */
  onError(error: unknown, assetId: string): void;
}

/** How long aborted attempts get to give their assets back. */
const giveBackMs = 3000;

/** Every provider's queue: what the long-running worker and a single cron run have in common. */
export class Queues {
  readonly presence: Presence;
  readonly #graceMs: number;
  readonly #backend: Backend;
  readonly #lanes: Map<string, Lane>;
  readonly #giveBack = new AbortController();

  constructor(videoStyle: VideoStyle, listeners: Listeners) {
    const sync = syncEngineOf(videoStyle);
    const backend = openBackend(videoStyle);
    setMaxListeners(0, this.#giveBack.signal);
    const attempt = async (assetId: string, onSuccess: () => void) => {
      try {
        const report = await sync.attempt(assetId, this.#giveBack.signal, onSuccess);
        if (report) listeners.onAttempt(report);
      } catch (error) {
        listeners.onError(error, assetId);
      }
    };
    this.#graceMs = sync.shutdownGraceMs;
    this.#backend = backend;
    this.#lanes = new Map(
      sync.providers.map((each) => [each.id, new Lane(videoStyle, backend, each, attempt)]),
    );
    this.presence = sync.presence({ queue: backend.kind, checkQueue: () => this.check() });
  }

  get kind(): Backend['kind'] {
    return this.#backend.kind;
  }

  /** Connects if need be, and throws unless every queue answers. */
  async check(): Promise<string> {
    await Promise.all([...this.#lanes.values()].map((lane) => lane.waiting()));
    return queueAnswers(this.#backend);
  }

  /** Resolves once the provider has nothing due, or the signal aborts. */
  async feed(feed: CronRun['feeds'][number], signal: AbortSignal): Promise<void> {
    try {
      await this.#lanes.get(feed.provider)?.feed(() => feed.pages(), signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Lets attempts end within the grace period, and gives the rest back. No outage can hold it up. */
  async stop(): Promise<void> {
    const lanes = [...this.#lanes.values()];
    const drained = Promise.all(lanes.map((lane) => lane.drain()));
    await atMost(this.#graceMs, drained);
    this.#giveBack.abort();
    await atMost(giveBackMs, drained);
    await Promise.all([...lanes.map((lane) => lane.close()), atMost(1000, this.presence.leave())]);
    this.#backend.disconnect();
  }
}

export const queueAnswers = (backend: Backend) => `The queue on ${backend.description} answers.`;
