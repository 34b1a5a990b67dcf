import { randomUUID } from 'node:crypto';

/** Stands for one instance in the needs that it publishes, so that they lapse when it closes. */
export interface Publisher {
  readonly id: string;
  hasPublished: boolean;
  isClosed: boolean;
  /** When the instance last published, or else was created, as a time of `performance.now()`. */
  lastMs: number;
}

export const createPublisher = (): Publisher => ({
  id: randomUUID(),
  hasPublished: false,
  isClosed: false,
  lastMs: performance.now(),
});
