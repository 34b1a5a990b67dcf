import type { HistoryEntry } from '../contracts/history.js';
import { plural } from '../input/text.js';

/** Says what a recorded `prune` removed. One that was cut short has no count of stray files. */
export const describePruned = ({ renditions = 0, strayFiles = 0 }: HistoryEntry['selection']) =>
  `${plural(renditions, 'rendition')} and ${plural(strayFiles, 'stray file')}`;
