export type { MuxOptions } from './options.js';
export { mux } from './plugin.js';
