import { deliveryReply, errorReply, type Reply } from './reply.js';

const apiOperations = ['upload', 'list', 'details', 'delete', 'purge'] as const;

/** A kind of request. */
export type Operation = (typeof apiOperations)[number] | 'delivery';

type Behaviour =
  | { type: 'server-error' | 'non-json'; status?: number }
  | { type: 'rate-limit'; waitMs: number }
  | { type: 'slow'; bytesPerSecond: number }
  | ({ type: 'reply' } & Reply)
  | { type: 'html' | 'hang' | 'stall-reply' | 'quota' | 'drop-reply' | 'hold' }
  | { type: 'no-file-id' | 'wrong-size' | 'search-lag' | 'delivery-forbidden' };

/** Something to go wrong. The README describes each type. */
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

/** A fault as the server sees it. */
export type ArmedFault = Fault & { markReached(): void; cleared: Promise<void>; clear(): void };

const defaultOperations: Partial<Record<Fault['type'], Operation>> = {
  quota: 'upload',
  slow: 'upload',
  hold: 'upload',
  'drop-reply': 'upload',
  'no-file-id': 'upload',
  'wrong-size': 'upload',
  'search-lag': 'list',
  'delivery-forbidden': 'delivery',
};

function latch() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

export class Faults {
  readonly #usesLeft = new Map<ArmedFault, number>();

  add(fault: Fault): ActiveFault {
    const [reached, cleared] = [latch(), latch()];
    const clear = () => {
      this.#usesLeft.delete(armed);
      cleared.open();
    };
    const armed = { ...fault, markReached: reached.open, cleared: cleared.opened, clear };
    this.#usesLeft.set(armed, fault.times ?? Infinity);
    return { reached: reached.opened, clear };
  }

  /** Uses up the oldest fault that applies. */
  take(operation: Operation): ArmedFault | undefined {
    for (const [fault, usesLeft] of this.#usesLeft) {
      const operations = [fault.on ?? defaultOperations[fault.type] ?? apiOperations].flat();
      if (usesLeft < 1 || !operations.includes(operation)) continue;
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
