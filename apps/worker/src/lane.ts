import { setTimeout as sleep } from 'node:timers/promises';
import type { VideoStyle } from 'video-style-core';
import { atMost, within } from 'video-style-core/internal';
import { syncEngineOf, type DueAsset } from 'video-style-core/worker';
import {
  queueFailure,
  queueTimeoutMs,
  type Backend,
  type Consumer,
  type Producer,
} from './backend.js';

/** Never rejects. */
type Attempt = (assetId: string, onSuccess: () => void) => Promise<void>;

const firstPollMs = 10;
const slowestPollMs = 250;

/** One provider's queue, and this process's work on it. */
export class Lane {
  readonly #videoStyle: VideoStyle;
  readonly #backend: Backend;
  readonly #provider: { id: string; concurrency: number };
  readonly #attempt: Attempt;
  readonly #running = new Set<Promise<void>>();
  /** Enough that the workers never run dry between two top-ups. */
  readonly #depth: number;
  #started = 0;
  #isStopped = false;
  #opening: Promise<Producer> | undefined;
  #producer: Producer | undefined;
  #consumer: Consumer | undefined;

  constructor(
    videoStyle: VideoStyle,
    backend: Backend,
    provider: { id: string; concurrency: number },
    attempt: Attempt,
  ) {
    this.#videoStyle = videoStyle;
    this.#backend = backend;
    this.#provider = provider;
    this.#attempt = attempt;
    this.#depth = Math.max(100, 8 * provider.concurrency);
  }

  async #process(assetId: string): Promise<void> {
    // The job that a paused consumer was already waiting for. Dropping a hint loses nothing.
    if (this.#isStopped) return;
    this.#started += 1;
    // The next job may start while a success is saved. A failure may close the provider to it.
    await new Promise<void>((freeSlot) => {
      const attempt = this.#attempt(assetId, freeSlot).finally(() => {
        this.#running.delete(attempt);
        freeSlot();
      });
      this.#running.add(attempt);
    });
  }

  async #open(): Promise<Producer> {
    const sync = syncEngineOf(this.#videoStyle);
    const { id, concurrency } = this.#provider;
    const name = `${id}-${await sync.deploymentId()}`;
    // A killed worker's jobs should come back about when its leases do.
    const lockDuration = Math.round(Math.min(30_000, Math.max(1000, sync.leaseMs)));
    const options = {
      concurrency,
      lockDuration,
      stalledInterval: lockDuration,
      runRetryDelay: 500,
      autorun: false,
    };
    try {
      this.#producer = this.#backend.producer(name);
      await within(queueTimeoutMs, this.#producer.waitUntilReady());
      this.#consumer = this.#backend.consumer(
        name,
        ({ data }) => this.#process(data.assetId),
        options,
      );
      await within(queueTimeoutMs, this.#consumer.waitUntilReady());
      if (this.#isStopped) throw new Error('the worker is stopping');
      this.#consumer.run().catch(() => this.close());
      return this.#producer;
    } catch (error) {
      // What was made while its server was down never recovers, so the next use starts afresh.
      await this.close();
      throw error;
    }
  }

  async #use<Result>(work: (producer: Producer) => Promise<Result>): Promise<Result> {
    try {
      await within(queueTimeoutMs, this.#backend.connected());
      this.#opening ??= this.#open().catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      });
      return await within(queueTimeoutMs, work(await this.#opening));
    } catch (error) {
      throw queueFailure(this.#backend, error);
    }
  }

  /** Connects if need be, and counts the jobs that no worker has taken yet. */
  async waiting(): Promise<{ fresh: number; all: number }> {
    const counts = await this.#use((producer) => producer.getJobCounts('waiting', 'prioritized'));
    const fresh = counts.waiting ?? 0;
    return { fresh, all: fresh + (counts.prioritized ?? 0) };
  }

  async #until(signal: AbortSignal, isTime: () => Promise<boolean>): Promise<void> {
    for (let ms = firstPollMs; !(await isTime()); ms = Math.min(2 * ms, slowestPollMs)) {
      await sleep(ms, undefined, { signal });
    }
    signal.throwIfAborted();
  }

  async #enqueue(page: DueAsset[], signal: AbortSignal): Promise<void> {
    const batchSize = Math.ceil(this.#depth / 2);
    for (let start = 0; start < page.length; start += batchSize) {
      const batch = page.slice(start, start + batchSize);
      // New assets get room of their own, so that a queue full of retries does not hold them up.
      const ahead = batch.some(({ isNew }) => isNew) ? 'fresh' : 'all';
      await this.#until(
        signal,
        async () => (await this.waiting())[ahead] + batch.length <= this.#depth,
      );
      const jobs = batch.map(({ id, claims, isNew }) => ({
        name: 'asset',
        data: { assetId: id },
        // BullMQ runs jobs without a priority first.
        opts: {
          jobId: `asset-${id}-${claims}`,
          priority: isNew ? 0 : 1,
          removeOnComplete: true,
          removeOnFail: true,
        },
      }));
      await this.#use((producer) => producer.addBulk(jobs));
    }
  }

  /**
   * Keeps the queue topped up until nothing is due. It looks again after any work, which finds
   * jobs that the queue lost, and the backlog behind a paused provider that has recovered.
   */
  async feed(pages: () => AsyncIterable<DueAsset[]>, signal: AbortSignal): Promise<void> {
    for (;;) {
      const startedBefore = this.#started - this.#running.size;
      let found = false;
      for await (const page of pages()) {
        found = true;
        await this.#enqueue(page, signal);
      }
      if (!found && this.#started === startedBefore) return;
      await sleep(slowestPollMs / 5, undefined, { signal });
      await this.#until(
        signal,
        async () => this.#running.size === 0 && (await this.waiting()).all === 0,
      );
    }
  }

  /** Takes no more jobs, and resolves once its attempts have ended. */
  async drain(): Promise<void> {
    this.#isStopped = true;
    this.#consumer?.pause(true).catch(() => undefined);
    await Promise.allSettled(this.#running);
  }

  async close(): Promise<void> {
    // Only the forced close: the gentle one hangs while the server is down, and blocks this one.
    const closing = [this.#consumer?.close(true), this.#producer?.close()];
    this.#consumer = this.#producer = this.#opening = undefined;
    await atMost(1000, Promise.allSettled(closing.filter((each) => each !== undefined)));
  }
}
