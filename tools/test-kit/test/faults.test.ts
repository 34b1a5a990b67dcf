import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import * as kit from '../src/index.js';

/** Opens a connection to Redis that stays open between commands. */
function stayConnected(url) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').setEncoding('utf8');
  onTestFinished(() => void socket.destroy());
  const ask = async (command) => {
    socket.write(`${command}\r\n`);
    return (await once(socket, 'data'))[0];
  };
  return { socket, ask };
}

test('a frozen connection stays open and passes nothing on, while new ones work', async () => {
  const proxy = await kit.startTcpProxy((await kit.startPrivateRedis()).url);
  const { socket, ask } = stayConnected(proxy.url);
  expect(await ask('SET word before')).toContain('OK');

  expect(proxy.freeze()).toBe(1);
  socket.write('SET word after\r\n');
  expect(await kit.askRedis(proxy.url, 'CLIENT KILL TYPE normal')).toBe(':1\r\n');
  expect(await kit.askRedis(proxy.url, 'GET word')).toContain('before');
  expect(socket.readyState).toBe('open');
});

test('after each failover an open connection is read-only, and a new one can write', async () => {
  const redis = await kit.startReplicatedRedis();
  for (const count of [1, 3]) {
    const { ask } = stayConnected(redis.url);
    expect(await ask('INCR count')).toBe(`:${count}\r\n`);
    await redis.failOver();
    expect(await ask('INCR count')).toMatch(/^-READONLY/);
    expect(await kit.askRedis(redis.url, 'INCR count')).toBe(`:${count + 1}\r\n`);
  }
});

test('a Redis Cluster takes one key, and refuses keys from two slots', async () => {
  const { url } = await kit.startRedisCluster();
  expect(await kit.askRedis(url, 'SET a 1')).toBe('+OK\r\n');
  expect(await kit.askRedis(url, 'MSET a 1 b 2')).toMatch(/^-CROSSSLOT/);
});
