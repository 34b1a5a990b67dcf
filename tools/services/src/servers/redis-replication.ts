import { askRedis, startRedis, waitForReply } from './redis.js';
import type { Server } from './server.js';
import { startTcpProxy } from './tcp-proxy.js';

/** A Redis primary and its replica behind one address, as a hosted Redis offers them. */
export interface ReplicatedRedis {
  /** Leads each new connection to whichever server is the primary at that time. */
  readonly url: string;
  /** Returns the server that is the primary now. */
  primary: () => Server;
  /** Returns the server that is the replica now. It answers writes with `READONLY`. */
  replica: () => Server;
  /**
   * Swaps the two roles without losing a write. Open connections stay with the old primary, which
   * now answers `READONLY`. Rejects if the swap takes more than 30 seconds.
   */
  failOver: () => Promise<void>;
  /** Stops both servers and removes their data. */
  stop: () => Promise<void>;
}

/** Starts both servers, and resolves once the replica follows the primary. */
export async function startReplicatedRedis(): Promise<ReplicatedRedis> {
  // By default a primary waits five seconds for more replicas before it sends its data.
  const flags = ['--repl-diskless-sync-delay', '0'];
  let primary = await startRedis(flags);
  let replica = await startRedis([...flags, '--replicaof', '127.0.0.1', new URL(primary.url).port]);
  const proxy = await startTcpProxy(primary.url);

  async function waitForReplication(): Promise<void> {
    await waitForReply(replica.url, 'INFO replication', 'master_link_status:up');
    await waitForReply(primary.url, 'INFO replication', 'state=online');
  }
  await waitForReplication();

  return {
    url: proxy.url,
    primary: () => primary,
    replica: () => replica,
    async failOver() {
      await waitForReplication();
      const reply = await askRedis(primary.url, 'FAILOVER');
      if (!reply.startsWith('+OK')) throw new Error(`Redis refused to fail over: ${reply}`);
      await waitForReply(replica.url, 'INFO replication', 'role:master');
      [primary, replica] = [replica, primary];
      proxy.retarget(primary.url);
      await waitForReplication();
    },
    async stop() {
      await Promise.all([proxy.stop(), replica.stop()]);
      // A primary that stopped first would wait for its replica to catch up.
      await primary.stop();
    },
  };
}
