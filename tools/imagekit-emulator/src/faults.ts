import { Faults as FaultList, networkReply } from 'video-style-emulator-kit';
import type { FaultScope, Installed, NetworkBehaviour } from 'video-style-emulator-kit';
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
  | NetworkBehaviour
  | { type: 'server-error'; status?: number }
  | { type: 'rate-limit'; waitMs: number }
  | { type: 'slow'; bytesPerSecond: number }
  | { type: 'poison'; matches: (file: UploadedFile) => boolean }
  | { type: 'quota' | 'hold' }
  | { type: 'no-file-id' | 'wrong-size' | 'search-lag' | 'delivery-forbidden' };

/** A way for the emulator to misbehave. The README describes each type. */
export type Fault = Behaviour & FaultScope<Operation>;

export type InstalledFault = Installed<Fault>;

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

export class Faults extends FaultList<Operation, Fault> {
  constructor() {
    super(({ type }) => [defaultOperations[type] ?? apiOperations].flat());
  }

  /**
   * Uses up the oldest fault that applies. A `poison` fault depends on the file, so it is looked
   * for separately, with `file`, once the upload has arrived.
   */
  takeFor(operation: Operation, file?: UploadedFile): InstalledFault | undefined {
    return this.take(operation, (fault) =>
      fault.type === 'poison' ? !!file && fault.matches(file) : !file,
    );
  }
}

/** The reply of a fault that answers in place of the service. */
export function cannedReply(fault: Fault): Reply | undefined {
  switch (fault.type) {
    case 'server-error':
      return errorReply(fault.status ?? 500, 'Something went wrong on our side.');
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
      return networkReply(fault);
  }
}
