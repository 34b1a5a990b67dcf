export type { ProgramName } from './programs/catalog.js';
export { findProgram } from './programs/find.js';
export { ensureProgram } from './programs/install.js';
export { freePort } from './servers/free-port.js';
export { startPgBouncer } from './servers/pgbouncer.js';
export { startPostgres, type PostgresOptions } from './servers/postgres.js';
export { startRedis } from './servers/redis.js';
export { startS3, type S3Server } from './servers/seaweedfs.js';
export type { Server } from './servers/server.js';
