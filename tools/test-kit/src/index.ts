export { askRedis, ensureProgram, freePort } from 'video-style-services';
export { openPage } from './browser.js';
export { createBucket } from './bucket.js';
export { clip, type ClipOptions } from './clip.js';
export {
  createDatabase,
  createMigratedDatabase,
  restoreElsewhere,
  type TestDatabase,
} from './database.js';
export { runNode, spawnNode, type NodeProcess } from './node-process.js';
export {
  redisUrl,
  startPgBouncer,
  startPrivatePostgres,
  startPrivateRedis,
  startRedisCluster,
  startReplicatedRedis,
  startTcpProxy,
} from './servers.js';
export { tempDir } from './temp-dir.js';
export { encode } from './encode.js';
