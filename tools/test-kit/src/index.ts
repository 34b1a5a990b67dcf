export { freePort } from 'video-style-services';
export { openPage } from './browser.js';
export { createBucket, hasS3 } from './bucket.js';
export { clip, type ClipOptions } from './clip.js';
export { createDatabase, type TestDatabase } from './database.js';
export { runNode, spawnNode, type NodeProcess } from './node-process.js';
export { redisUrl, startPgBouncer, startPrivatePostgres, startPrivateRedis } from './servers.js';
export { tempDir } from './temp-dir.js';
