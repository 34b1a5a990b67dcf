import { messageOf, type VideoStyle } from 'video-style-core';

/** A prepared deployment, demo or real, for the apps to run in. */
export interface Setup {
  /** Holds its data and logs. */
  folder: string;
  /** Where the apps look for `.env` and the config file. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  videoStyle: VideoStyle;
  description: Description;
}

export interface Description {
  intro: string[];
  /** The CLI command to suggest. */
  command: string;
  outro: string[];
}

/** One run of the start command: why it ends, and what must be stopped then. */
export class Run {
  readonly #ending = new AbortController();
  readonly #stops: (() => Promise<unknown>)[] = [];
  readonly signal: AbortSignal = this.#ending.signal;
  failure: Error | undefined;

  /** Only the first reason counts: what breaks during a shutdown is no news. */
  end(failure?: Error): void {
    if (!this.signal.aborted) this.failure = failure;
    this.#ending.abort();
  }

  atEnd(stop: () => Promise<unknown>): void {
    this.#stops.push(stop);
  }

  /** Stops things in the reverse of the order they started in. */
  async tearDown(): Promise<void> {
    for (let stop; (stop = this.#stops.pop());) {
      await stop().catch((error: unknown) => console.error(messageOf(error)));
    }
  }
}
