import type { VideoStyleOptions } from 'video-style-core';
import { ffmpeg } from 'video-style-ffmpeg';
import { imagekit } from 'video-style-imagekit';

/** Returns the demo's plugins and styles. Without a path, the ffmpeg plugin is left out. */
export function demoOptions(ffmpegPath: string | undefined): VideoStyleOptions {
  return {
    plugins: [imagekit(), ...(ffmpegPath ? [ffmpeg({ path: ffmpegPath })] : [])],
    styles: {
      default: { width: 640 },
      small: { width: 320 },
      responsive: {
        responsive: [{ media: '(max-width: 600px)', style: 'small' }],
        fallback: 'default',
      },
      ...(ffmpegPath && {
        square: { provider: 'ffmpeg', width: 360, height: 360, fit: 'cover' },
      }),
    },
  };
}

/** This module is also the apps' config file. */
export default demoOptions(process.env.VIDEO_STYLE_FFMPEG_PATH);
