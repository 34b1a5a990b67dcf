export type { S3Options } from './options.js';
export { s3 } from './storage.js';
