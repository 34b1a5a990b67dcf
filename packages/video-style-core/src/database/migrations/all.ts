import { initial } from './0001-initial.js';
import type { Migration } from './migration.js';

/** Every migration, in the order in which they run. */
export const allMigrations = {
  video_style_0001_initial: { breaking: true, script: initial },
} satisfies Record<string, Migration>;
