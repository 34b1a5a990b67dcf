import { initial } from './0001-initial.js';
import { ownership } from './0002-ownership.js';
import { probedBy } from './0003-probed-by.js';
import type { Migration } from './migration.js';

/** Every migration, in the order in which they run. */
export const allMigrations = {
  video_style_0001_initial: { breaking: true, script: initial },
  video_style_0002_ownership: { breaking: false, script: ownership },
  video_style_0003_probed_by: { breaking: false, script: probedBy },
} satisfies Record<string, Migration>;
