import type { HistoryEntry } from '../contracts/history.js';
import { plural } from '../input/text.js';

/** Says what a recorded `prune` removed. One that was cut short has no count of stray files. */
export const describePruned = ({ renditions = 0, strayFiles = 0 }: HistoryEntry['selection']) =>
  `${plural(renditions, 'rendition')} and ${plural(strayFiles, 'stray file')}`;

const videosShown = 5;

/** Names the videos of an entry, each with the ref that it had. */
export function describeVideos(videos: { ref?: string | null; name?: string }[]): string {
  const names = videos
    .slice(0, videosShown)
    .map(({ ref, name = '' }) => (ref ? `${name}, ref ${ref}` : name));
  const others = videos.length - videosShown;
  return [...names, ...(others > 0 ? [`and ${plural(others, 'other')}`] : [])].join('; ');
}
