import type { onRequestAsyncHookHandler } from 'fastify';
import type { VideoStyle } from 'video-style-core';

/** The options that the API, the pages, the probes and `/media` are registered with. */
export interface AdminContext {
  videoStyle: VideoStyle;
  /** The path that browsers put before the app's routes. It is empty or has no trailing slash. */
  base: string;
  /** An `onRequest` hook that lets only requests with an API token through. */
  requireToken: onRequestAsyncHookHandler;
}
