import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault, ImageKitEmulator } from 'video-style-imagekit-emulator';
import { askRedis, type ReplicatedRedis, type Server, type TcpProxy } from 'video-style-services';
import type { Lab, LabDatabase } from './lab.js';

interface FaultTargets {
  lab: Lab;
  database: LabDatabase;
  emulator: ImageKitEmulator;
  /** The workers reach PostgreSQL through this. */
  proxy: TcpProxy;
  /** Left out when the queue is in PostgreSQL. */
  redis: ReplicatedRedis | undefined;
  pickWorker(): { signal(name: NodeJS.Signals): void; replace(): Promise<void> };
}

export const soakLeaseMs = 3000;

async function outage(server: Server): Promise<void> {
  await server.halt();
  await sleep(2000);
  await server.resume();
}

const redisFaults = (redis: ReplicatedRedis) => ({
  'flush Redis': () => askRedis(redis.url, 'FLUSHALL'),
  'fail Redis over': () => redis.failOver(),
  async 'stop Redis'() {
    await outage(redis.primary());
    // A restart brings back the role that the server was first started with.
    await askRedis(redis.primary().url, 'REPLICAOF NO ONE');
  },
});

/** Returns the faults by name. Each function causes its fault, and resolves once that is over. */
export function faultsOf(targets: FaultTargets): Record<string, () => Promise<unknown>> {
  const { lab, database, emulator, proxy, redis } = targets;
  // These faults end after a second. A paused provider gets so few requests that they would pile up.
  const providerFault = (fault: Fault) => async () => {
    const active = emulator.fault(fault);
    await sleep(1000);
    active.clear();
  };
  return {
    'kill a worker': () => targets.pickWorker().replace(),
    async 'freeze a worker past its lease'() {
      const worker = targets.pickWorker();
      worker.signal('SIGSTOP');
      await sleep(soakLeaseMs + 1500);
      worker.signal('SIGCONT');
    },
    ...(redis && redisFaults(redis)),
    'silence the open connections': () => Promise.resolve(proxy.freeze()),
    'restart Postgres': () => outage(lab.postgres),
    'cut connections': () =>
      database.pool.query(`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()`),
    async 'refuse the key'() {
      const key = emulator.privateKey;
      emulator.privateKey = 'private_rotated';
      await sleep(1000);
      emulator.privateKey = key;
    },
    'drop replies': providerFault({ type: 'drop-reply', times: 15 }),
    'answer 500': providerFault({ type: 'server-error', times: 30 }),
    'answer HTML': providerFault({ type: 'html', times: 10 }),
    'answer 429': providerFault({ type: 'rate-limit', waitMs: 1000, times: 2 }),
    'trickle replies': providerFault({ type: 'trickle', times: 3 }),
    hang: providerFault({ type: 'hang', times: 3 }),
  };
}
