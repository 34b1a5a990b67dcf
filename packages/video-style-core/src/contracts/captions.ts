/** Every kind of text track. `captions` also describe sounds, and `subtitles` only translate. */
export const trackKinds = ['captions', 'subtitles'] as const;

/** What a text track is for. */
export type TrackKind = (typeof trackKinds)[number];

/** One `<track>` element. */
export interface DeliveryTrack {
  /** A WebVTT file. On a page of another origin it needs `crossorigin` on the `<video>`. */
  url: string;
  /** A BCP 47 tag such as `en` or `pt-BR`, for `srclang`. */
  language: string;
  /** The name in the player's menu. Users' text. */
  label: string;
  kind: TrackKind;
}
