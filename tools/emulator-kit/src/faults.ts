/** Says which requests a fault applies to. */
export interface FaultScope<Operation> {
  /** The requests it applies to. Each type has a default. */
  on?: Operation | readonly Operation[];
  /** How many requests it applies to. Default: all, until cleared. */
  times?: number;
}

/** A fault that is switched on. */
export interface ActiveFault {
  /** Resolves when it first takes effect; for `hold`, once the whole upload has arrived. */
  readonly reached: Promise<void>;
  /** Switches it off, and releases the requests that it holds. */
  clear(): void;
}

/** A fault that is switched on, with the controls that the request handlers use. */
export type Installed<Fault> = Fault & {
  markReached(): void;
  cleared: Promise<void>;
  clear(): void;
};

function deferred() {
  let resolve!: () => void;
  const promise = new Promise<void>((settle) => (resolve = settle));
  return { resolve, promise };
}

/** The faults that are switched on in one emulator, oldest first. */
export class Faults<Operation, Fault extends { type: string } & FaultScope<Operation>> {
  readonly #usesLeft = new Map<Installed<Fault>, number>();

  /** `defaultScope` gives the operations of a fault that names none. */
  constructor(private readonly defaultScope: (fault: Fault) => readonly Operation[]) {}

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

  /** Uses up the oldest fault that applies to the operation and that `fits` accepts. */
  take(operation: Operation, fits: (fault: Fault) => boolean): Installed<Fault> | undefined {
    for (const [fault, usesLeft] of this.#usesLeft) {
      const operations: unknown[] = [fault.on ?? this.defaultScope(fault)].flat();
      if (usesLeft < 1 || !fits(fault) || !operations.includes(operation)) continue;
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
