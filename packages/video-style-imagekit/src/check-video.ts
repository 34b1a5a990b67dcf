import { formatBytes, type Video } from 'video-style-core';
import type { Settings } from './settings.js';

/** The formats that a plugin can add, and that ImageKit would store but never transform. */
const unsupportedExtensions = ['avi', 'wmv', 'flv', 'mxf', 'dv'];

/** Says why ImageKit cannot take a video, if that is known without sending it. */
export function problemWith(video: Video, { maxFileSize }: Settings): string | undefined {
  if (unsupportedExtensions.includes(video.extension)) {
    return `ImageKit cannot transform ${video.extension.toUpperCase()} files. Convert the video to MP4, or use a style of the ffmpeg provider.`;
  }
  if (video.size <= maxFileSize) return undefined;
  return `The video has ${formatBytes(video.size)}, and ImageKit takes ${formatBytes(maxFileSize)}. If your plan allows more, raise IMAGEKIT_MAX_FILE_SIZE and run retry-failed.`;
}
