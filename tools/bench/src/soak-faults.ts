import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Fault, ImageKitEmulator } from 'video-style-imagekit-emulator';
import type { Lab, LabDatabase } from './lab.js';

interface Scene {
  lab: Lab;
  database: LabDatabase;
  emulator: ImageKitEmulator;
  pickWorker(): { signal(name: NodeJS.Signals): void; replace(): Promise<void> };
}

export const soakLeaseMs = 3000;

/** Each fault ends by itself. */
export function faultsOf(scene: Scene): Record<string, () => Promise<unknown>> {
  const { lab, database, emulator } = scene;
  // Cleared by time: a paused provider gets so few requests that unused faults would pile up.
  const atProvider = (fault: Fault) => async () => {
    const active = emulator.fault(fault);
    await sleep(1000);
    active.clear();
  };
  const outage = (server: Lab['redis']) => async () => {
    await server.halt();
    await sleep(2000);
    await server.resume();
  };
  return {
    'kill a worker': () => scene.pickWorker().replace(),
    async 'freeze a worker past its lease'() {
      const worker = scene.pickWorker();
      worker.signal('SIGSTOP');
      await sleep(soakLeaseMs + 1500);
      worker.signal('SIGCONT');
    },
    async 'flush Redis'() {
      const redis = new Redis(lab.redis.url);
      await redis.flushall().finally(() => redis.disconnect());
    },
    'stop Redis': outage(lab.redis),
    'restart Postgres': outage(lab.postgres),
    'cut connections': () =>
      database.pool.query(`select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()`),
    async 'refuse the key'() {
      const key = emulator.privateKey;
      emulator.privateKey = 'private_rotated';
      await sleep(1000);
      emulator.privateKey = key;
    },
    'drop replies': atProvider({ type: 'drop-reply', times: 15 }),
    'answer 500': atProvider({ type: 'server-error', times: 30 }),
    'answer HTML': atProvider({ type: 'html', times: 10 }),
    'answer 429': atProvider({ type: 'rate-limit', waitMs: 1000, times: 2 }),
    hang: atProvider({ type: 'hang', times: 3 }),
  };
}
