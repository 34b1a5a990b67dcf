import { atMost, within } from 'video-style-core/internal';
import { closeTimeoutMs, queueTimeoutMs } from './backend.js';
import type { Backend, Consumer, ConsumerOptions, Processor } from './backend.js';
import type { Producer, QueueClient } from './backend.js';

/** Says which queue to consume for one provider, and how. */
export interface Subscription {
  queueName(): Promise<string>;
  processor: Processor;
  options: ConsumerOptions;
}

/** Test jobs go to this queue, which has no consumer. */
const checkQueueName = 'check';
const checkJob = { name: 'check', data: { assetId: '0' }, opts: { jobId: 'check' } };

/** One client of the queue's server, with the BullMQ producers and consumers that run on it. */
export class QueueSession {
  readonly #client: QueueClient;
  readonly #producers = new Map<string, Producer>();
  readonly #consumers: Consumer[] = [];
  #isAccepting = true;
  #closing: Promise<void> | undefined;

  constructor(
    backend: Backend,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#client = backend.createClient(onError);
  }

  /** Connects, proves that a job can be written, and starts the consumers. */
  async open(subscriptions: readonly Subscription[]): Promise<void> {
    await this.#client.connect();
    await within(queueTimeoutMs, this.check());
    for (const subscription of subscriptions) {
      const name = await subscription.queueName();
      await within(queueTimeoutMs, this.producer(name).waitUntilReady());
      this.#assertOpen();
      const { processor, options } = subscription;
      const consumer = this.#client.createConsumer(name, processor, options);
      this.#consumers.push(consumer);
      await within(queueTimeoutMs, consumer.waitUntilReady());
      if (this.#isAccepting) consumer.run().catch(this.onError);
    }
  }

  #assertOpen(): void {
    if (this.#closing) throw new Error('Connection is closed');
  }

  producer(name: string): Producer {
    this.#assertOpen();
    const producer = this.#producers.get(name) ?? this.#client.createProducer(name);
    this.#producers.set(name, producer);
    return producer;
  }

  /** Adds a job and removes it. A read would also succeed on a replica and on Redis Cluster. */
  async check(): Promise<void> {
    const producer = this.producer(checkQueueName);
    await Promise.all([producer.addBulk([checkJob]), this.#client.pingConsumers()]);
    await producer.remove(checkJob.opts.jobId);
  }

  /** Takes no more jobs. Those that are running go on. */
  pause(): void {
    this.#isAccepting = false;
    for (const consumer of this.#consumers) consumer.pause(true).catch(() => undefined);
  }

  /** Closes everything within about a second, even if the server is silent. It never rejects. */
  close(): Promise<void> {
    this.#isAccepting = false;
    // Consumers are closed by force, because a graceful close hangs while the server is down.
    this.#closing ??= atMost(
      closeTimeoutMs,
      Promise.allSettled([
        ...this.#consumers.map((consumer) => consumer.close(true)),
        ...[...this.#producers.values()].map((producer) => producer.close()),
      ]),
    ).then(() => this.#client.close());
    return this.#closing;
  }
}
