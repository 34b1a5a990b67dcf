/**
 * What a player reads of a `Delivery`, from `deliver` or the JSON API. It is typed by its shape, so
 * that a project which runs only in browsers needs no video-style-core.
 */
export interface PlayableDelivery {
  sources: readonly { url: string; type: string; media?: string }[];
  tracks?: readonly { url: string; language: string; label: string; kind: string }[];
  poster?: string;
  title?: string;
  width: number;
  height: number;
  player: {
    controls: boolean;
    autoplay: boolean;
    loop: boolean;
    muted: boolean;
    playsinline: boolean;
    preload: string;
  };
}

/** A browser ignores a change of `<source>` elements, so other sources need a new `<video>`. */
export const playerKey = ({ sources }: PlayableDelivery) => JSON.stringify(sources);
