import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from './free-port.js';

/** A loopback proxy that stands for a load balancer or firewall in front of a server. */
export interface TcpProxy {
  /** The server's URL, with the proxy's host and port. */
  readonly url: string;
  /**
   * Stops forwarding on the connections that are open now, and returns their number. They stay
   * open, and neither side learns it when the other hangs up. New connections work as usual.
   */
  freeze: () => number;
  /** Sends new connections to another server. Open connections stay with the old one. */
  retarget: (serverUrl: string) => void;
  /** Closes the port and every connection. */
  stop: () => Promise<void>;
}

/** Starts a proxy in this process. `serverUrl` must name a port. */
export async function startTcpProxy(serverUrl: string): Promise<TcpProxy> {
  let target = new URL(serverUrl);
  const sockets = new Set<Socket>();
  /** Maps each socket that still forwards to the one that it forwards to. */
  const peers = new Map<Socket, Socket>();

  function forward(from: Socket, to: Socket): void {
    sockets.add(from);
    peers.set(from, to);
    from.unref().pipe(to);
    from.on('error', () => peers.get(from)?.destroy());
    from.on('close', () => {
      sockets.delete(from);
      peers.delete(from);
    });
  }

  const options = { allowHalfOpen: true, noDelay: true };
  const listener = createServer(options, (client) => {
    const server = connect({ ...options, host: target.hostname, port: Number(target.port) });
    forward(client, server);
    forward(server, client);
  });
  const url = new URL(serverUrl);
  url.host = `127.0.0.1:${await freePort()}`;
  await once(listener.listen(Number(url.port), url.hostname).unref(), 'listening');

  return {
    url: url.href,
    freeze() {
      const connections = Math.floor(peers.size / 2);
      for (const socket of peers.keys()) socket.unpipe();
      peers.clear();
      return connections;
    },
    retarget(newUrl) {
      target = new URL(newUrl);
    },
    async stop() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => listener.close(resolve));
    },
  };
}
