import type { VideoStyle } from 'video-style-core';

/** What each part of the plugin is registered with. */
export interface Mount {
  videoStyle: VideoStyle;
  /** What a browser puts before our paths. Empty, or a path with no slash at its end. */
  base: string;
  apiToken: string | undefined;
}
