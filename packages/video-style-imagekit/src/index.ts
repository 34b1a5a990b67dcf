export type { ImageKitOptions } from './options.js';
export { imagekit } from './plugin.js';
