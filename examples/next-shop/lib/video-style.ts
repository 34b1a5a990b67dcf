import { createVideoStyle, loadConfig, type VideoStyle } from 'video-style-core';

// Next.js evaluates a module once for each bundle and each edit. All must share one connection pool.
const shared = globalThis as { videoStyle?: Promise<VideoStyle> };

/** The instance is made on first use, so that `next build` needs no database. */
export const getVideoStyle = () => (shared.videoStyle ??= loadConfig().then(createVideoStyle));
