import type { Role } from 'video-style-core';
import type { paths } from './paths.js';

/** The entries of the navigation, in order. Each id is a key of `paths`, and `role` hides it from lower ones. */
export const navigation: { id: keyof typeof paths; label: string; role?: Role }[] = [
  { id: 'videos', label: 'Videos' },
  { id: 'assets', label: 'Assets' },
  { id: 'styles', label: 'Styles' },
  { id: 'upload', label: 'Upload', role: 'editor' },
  { id: 'imports', label: 'Import' },
  { id: 'settings', label: 'Settings' },
  { id: 'checks', label: 'Checks' },
  { id: 'history', label: 'History' },
];
