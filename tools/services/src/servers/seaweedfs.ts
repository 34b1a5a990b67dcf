import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureProgram } from '../programs/install.js';
import { freePort } from './free-port.js';
import { ServerFolder } from './server-folder.js';
import { startServer, type Server } from './server.js';

/** An S3 server whose `url` is its endpoint. */
export interface S3Server extends Server {
  readonly credentials: { accessKeyId: string; secretAccessKey: string };
}

/** For this long after its start, SeaweedFS 4.18 accepts one write and stalls any further ones. */
const WARM_UP_MS = 15_000;

/** Starts a throwaway SeaweedFS that requires its credentials. It takes over 15 seconds. */
export async function startS3(): Promise<S3Server> {
  const program = await ensureProgram('weed');
  const serverFolder = await ServerFolder.temporary('s3');
  const accessKey = randomBytes(10).toString('hex');
  const secretKey = randomBytes(20).toString('hex');
  const identity = {
    name: 'owner',
    credentials: [{ accessKey, secretKey }],
    actions: ['Admin', 'Read', 'Write', 'List', 'Tagging'],
  };
  await serverFolder.write('s3.json', JSON.stringify({ identities: [identity] }));
  const server = await startServer({
    label: 'SeaweedFS',
    program,
    serverFolder,
    // A clean shutdown takes many seconds, to protect data that is about to be removed.
    stopSignal: 'SIGKILL',
    async prepare() {
      const port = await freePort();
      const url = `http://127.0.0.1:${port}`;
      const args = [
        // Without this flag SeaweedFS leaves log files in /tmp.
        '-logtostderr',
        ...['server', '-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
        // Without peers there is no election to wait for.
        '-master.peers=none',
        // Each bucket takes several volumes of its own.
        ...['-volume.max=5000', '-master.volumeSizeLimitMB=1024', '-volume.minFreeSpace=0'],
        ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
        ...['-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock'],
      ];
      for (const part of ['master', 'volume', 'filer', 's3']) {
        const grpcPort = await freePort();
        args.push(`-${part}.port=${part === 's3' ? port : await freePort()}`);
        args.push(`-${part}.port.grpc=${grpcPort}`);
        // No flag moves this socket out of /tmp, so it is removed separately.
        serverFolder.removeLater(`/tmp/seaweedfs-${part}-grpc-${grpcPort}.sock`);
      }
      return { url, args, isReady: () => refusesAnonymousRequests(url) };
    },
  });
  await sleep(WARM_UP_MS);
  return { ...server, credentials: { accessKeyId: accessKey, secretAccessKey: secretKey } };
}

async function refusesAnonymousRequests(url: string): Promise<boolean> {
  const options = { method: 'HEAD', signal: AbortSignal.timeout(2000) };
  const reply = await fetch(`${url}/any-bucket`, options).catch(() => undefined);
  return reply?.status === 403;
}
