import type { Cause } from '../database/states.js';

/** Every type of event. The list may grow. */
export const eventTypes = [
  'video.added',
  'video.removed',
  'video.ready',
  'asset.failed',
  'provider.failing',
  'provider.recovered',
  'delivery.failing',
  'delivery.recovered',
] as const;

/** What an event reports. */
export type EventType = (typeof eventTypes)[number];

interface AboutVideo {
  videoId: string;
  /** Null for a video that has none. */
  ref: string | null;
  name: string;
}

/** The `data` of each type of event. Each may gain fields. */
export interface EventData {
  'video.added': AboutVideo;
  'video.removed': AboutVideo;
  'video.ready': AboutVideo & { style: string };
  'asset.failed': AboutVideo & { assetId: string; provider: string; cause: Cause; error: string };
  'provider.failing': { provider: string; cause: Cause; error?: string };
  'provider.recovered': { provider: string; cause: Cause };
  'delivery.failing': { provider: string; error?: string };
  'delivery.recovered': { provider: string };
}

/** Something that happened. Checking its `type` narrows its `data`. */
export type VideoStyleEvent<Type extends EventType = EventType> = {
  [Each in Type]: {
    /** Digits. It is unique, and greater for each later event, so it serves as a cursor. */
    id: string;
    type: Each;
    /** When it happened, as ISO 8601 in UTC. */
    timestamp: string;
    data: EventData[Each];
    /** One line for a person, which is safe to post in Slack or Mattermost. Its wording may change. */
    text: string;
  };
}[Type];
