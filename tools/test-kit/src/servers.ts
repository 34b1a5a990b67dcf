import * as services from 'video-style-services';
import { onTestFinished } from 'vitest';
import { testRun } from './test-run.js';

/** A server that a test may stop, and start again on the same port and data. */
interface PrivateServer {
  url: string;
  stop: () => Promise<void>;
  start: () => Promise<void>;
}

/** The Redis that all tests of the run share. */
export const redisUrl = (): string => testRun().redisUrl;

/** A Redis for this test alone. */
export const startPrivateRedis = async () => forThisTest(await services.startRedis());

/** A PostgreSQL for this test alone. Its `url` names an empty database. */
export const startPrivatePostgres = async () => forThisTest(await services.startPostgres());

/** PgBouncer in transaction mode, in front of the given database. */
export const startPgBouncer = async (databaseUrl: string): Promise<{ url: string }> =>
  forThisTest(await services.startPgBouncer(databaseUrl));

function forThisTest(server: services.Server): PrivateServer {
  onTestFinished(() => server.stop());
  return { url: server.url, stop: () => server.halt(), start: () => server.resume() };
}
