export { ffmpeg } from './plugin.js';
export type { FfmpegOptions } from './settings.js';
