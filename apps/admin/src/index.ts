export { videoStyleAdmin, videoStyleAdmin as default, type AdminOptions } from './plugin.js';
export type { Authorize } from './pages/access.js';
