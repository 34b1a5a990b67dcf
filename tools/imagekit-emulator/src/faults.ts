import { deliveryReply, errorReply, type Reply } from './reply.js';

const apiOperations = ['upload', 'list', 'details', 'delete', 'purge'] as const;

/** A kind of request. */
export type Operation = (typeof apiOperations)[number] | 'delivery';

/** What a `poison` fault chooses its files by. */
export interface UploadedFile {
  path: string;
  size: number;
  sha256: string;
}

type Behaviour =
  | { type: 'server-error' | 'non-json'; status?: number }
  | { type: 'rate-limit'; waitMs: number }
  | { type: 'slow'; bytesPerSecond: number }
  | { type: 'trickle'; bytesPerSecond?: number }
  | { type: 'poison'; matches: (file: UploadedFile) => boolean }
  | ({ type: 'reply' } & Reply)
  | { type: 'html' | 'hang' | 'stall-reply' | 'quota' | 'drop-reply' | 'hold' }
  | { type: 'no-file-id' | 'wrong-size' | 'search-lag' | 'delivery-forbidden' };

/** A way for the emulator to misbehave. The README describes each type. */
export type Fault = Behaviour & {
  /** The requests it applies to. Each type has a default. */
  on?: Operation | readonly Operation[];
  /** How many requests it applies to. Default: all, until cleared. */
  times?: number;
};

/** A fault that is switched on. */
export interface ActiveFault {
  /** Resolves when it first takes effect; for `hold`, once the whole upload has arrived. */
  readonly reached: Promise<void>;
  /** Switches it off, and releases the requests that it holds. */
  clear(): void;
}

/** A fault that is switched on, with the controls that the request handlers use. */
export type InstalledFault = Fault & { markReached(): void; cleared: Promise<void>; clear(): void };

const defaultOperations: Partial<Record<Fault['type'], Operation>> = {
  quota: 'upload',
  poison: 'upload',
  slow: 'upload',
  hold: 'upload',
  'drop-reply': 'upload',
  'no-file-id': 'upload',
  'wrong-size': 'upload',
  'search-lag': 'list',
  'delivery-forbidden': 'delivery',
};

function deferred() {
  let resolve!: () => void;
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { resolve, promise };
}

export class Faults {
  readonly #usesLeft = new Map<InstalledFault, number>();

  add(fault: Fault): ActiveFault {
    const [reached, cleared] = [deferred(), deferred()];
    const clear = () => {
      this.#usesLeft.delete(installed);
      cleared.resolve();
    };
    const installed = { ...fault, markReached: reached.resolve, cleared: cleared.promise, clear };
    this.#usesLeft.set(installed, fault.times ?? Infinity);
    return { reached: reached.promise, clear };
  }

  /**
   * Uses up the oldest fault that applies. A `poison` fault depends on the file, so it is looked
   * for separately, with `file`, once the upload has arrived.
   */
  take(operation: Operation, file?: UploadedFile): InstalledFault | undefined {
    for (const [fault, usesLeft] of this.#usesLeft) {
      const fitsFile = fault.type === 'poison' ? file && fault.matches(file) : !file;
      const operations = [fault.on ?? defaultOperations[fault.type] ?? apiOperations].flat();
      if (usesLeft < 1 || !fitsFile || !operations.includes(operation)) continue;
      // A held request still needs its fault, so that `clear` can release it.
      if (usesLeft === 1 && fault.type !== 'hold') this.#usesLeft.delete(fault);
      else this.#usesLeft.set(fault, usesLeft - 1);
      return fault;
    }
    return undefined;
  }

  clear(): void {
    for (const fault of this.#usesLeft.keys()) fault.clear();
  }
}

/** The reply of a fault that answers in place of the service. */
export function cannedReply(fault: Fault): Reply | undefined {
  switch (fault.type) {
    case 'reply':
      return fault;
    case 'server-error':
      return errorReply(fault.status ?? 500, 'Something went wrong on our side.');
    case 'non-json':
      return { status: fault.status ?? 502, body: '<html><h1>Bad Gateway</h1></html>' };
    case 'html':
      return { status: 200, body: '<html><h1>Sign in to use this network</h1></html>' };
    case 'quota':
      return errorReply(400, 'Upload Limit Exceeded');
    case 'search-lag':
      return { status: 200, body: [] };
    case 'delivery-forbidden':
      return deliveryReply(403, 'ELIMIT', 'Video transformations limit exceeded');
    case 'rate-limit':
      return {
        status: 429,
        body: { message: 'Too many requests.' },
        headers: {
          'x-ratelimit-limit': '100',
          'x-ratelimit-interval': String(Math.max(1000, fault.waitMs)),
          'x-ratelimit-reset': String(fault.waitMs),
        },
      };
    default:
      return undefined;
  }
}
