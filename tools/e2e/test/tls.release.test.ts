import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createSecureContext, TLSSocket } from 'node:tls';
import { promisify } from 'node:util';
import { redisUrl, tempDir } from 'video-style-test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { deploy } from './deployment.js';

async function selfSigned() {
  const folder = await tempDir();
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name));
  await promisify(execFile)('openssl', [
    ...['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'],
    ...['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'],
    ...['-keyout', key, '-out', cert],
  ]);
  return { file: cert, key: await readFile(key), cert: await readFile(cert) };
}

/**
 * Terminates TLS in front of a real server, and returns the new address. Like many managed services,
 * it has a certificate only for clients that send its name (SNI).
 */
async function behindTls(address, { key, cert }, greet = async (socket) => socket) {
  const url = new URL(address);
  const { port, hostname } = url;
  const server = createServer(async (plain) => {
    const back = connect(Number(port), hostname).on('error', () => plain.destroy());
    plain.on('error', () => undefined).on('close', () => back.destroy());
    const front = new TLSSocket(await greet(plain), {
      isServer: true,
      SNICallback: (_name, done) => done(null, createSecureContext({ key, cert })),
    });
    front.on('error', () => undefined).on('close', () => back.destroy());
    front.pipe(back).pipe(front);
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(url, { hostname: 'localhost', port: server.address().port }).href;
}

/** A PostgreSQL client first asks in plain text whether it may use TLS. */
const agreeToTls = (socket) =>
  new Promise((resolve) => socket.once('data', () => socket.write('S', () => resolve(socket))));

it('syncs over sslmode and rediss://, and names an unknown certificate', async () => {
  const [deployment, identity] = await Promise.all([deploy(), selfSigned()]);
  await deployment.add(0);
  const DATABASE_URL = `${await behindTls(deployment.url, identity, agreeToTls)}?sslmode=verify-full`;
  const REDIS_URL = (await behindTls(redisUrl(), identity)).replace('redis:', 'REDISS:');

  for (const untrusted of [{ DATABASE_URL }, { REDIS_URL }]) {
    const { code, stderr } = await deployment.cli(['cron'], untrusted);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/Cannot reach.*self.signed certificate/),
    ]);
    expect(stderr).toContain('NODE_EXTRA_CA_CERTS');
  }
  for (const servers of [{ DATABASE_URL, REDIS_URL }, { DATABASE_URL }]) {
    await deployment.add(1);
    const result = await deployment.cli(['cron', '--json'], {
      ...servers,
      NODE_EXTRA_CA_CERTS: identity.file,
    });
    expect(result).toMatchObject({ code: 0, stderr: '' });
    const queue = servers.REDIS_URL ? 'redis' : 'postgres';
    expect(JSON.parse(result.stdout)).toMatchObject({ queue, attempts: { synced: 1 } });
  }
  await deployment.expectOneRemoteFileEach();
});

it('names TLS when rediss:// meets a Redis without it', async () => {
  const deployment = await deploy();
  await deployment.add(0);
  const REDIS_URL = redisUrl().replace('redis:', 'rediss:');
  const { code, stderr } = await deployment.cli(['cron'], { REDIS_URL });
  expect([code, stderr]).toEqual([1, expect.stringContaining('over TLS, as rediss:// asks')]);
});
