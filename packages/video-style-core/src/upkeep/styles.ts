import type { Context } from '../context.js';
import type { RetireOptions, RetireResult, StyleReadiness } from '../contracts/moving.js';
import type { ResponsiveStyle, Style } from '../contracts/style.js';
import { readReadiness } from '../moving/readiness.js';
import { retire } from '../moving/retire.js';
import { prune, type PruneOptions, type PruneResult } from './prune.js';
import { warm, type WarmOptions, type WarmResult } from './warm.js';

/** Lists the configured styles, and keeps assets in step with them. */
export interface Styles {
  /** Gives every style, with its defaults filled in. */
  list(): (Style | ResponsiveStyle)[];
  /**
   * Schedules the assets that videos lack, for one style or by default for all. It also takes back
   * those that `prune` marked and no worker has begun to delete. It commits in batches, so it can be
   * stopped and run again. Rejects with `invalid_input` for an unknown style.
   */
  warm(style?: string, options?: WarmOptions): Promise<WarmResult>;
  /**
   * Removes the renditions that no style of this instance needs, and our own stray files that are
   * over a day old. It is recorded in the history.
   */
  prune(options?: PruneOptions): Promise<PruneResult>;
  /**
   * Counts the videos that are ready at each provider, for one style or by default for all. It reads
   * every asset once. Rejects with `invalid_input` for an unknown style.
   */
  readiness(style?: string): Promise<StyleReadiness[]>;
  /**
   * Has the workers delete a provider's copies that no style of this or any running process needs,
   * of the videos that are ready at another provider. It commits in batches, so it can be stopped and
   * run again. It is recorded in the history. Rejects with `invalid_input` unless the provider is loaded.
   */
  retire(provider: string, options?: RetireOptions): Promise<RetireResult>;
}

export function createStyles(context: Omit<Context, 'deploymentId'>): Styles {
  return {
    list: () => structuredClone(context.styles.all),
    // `styles.map(warm)` passes an index as the second argument, which is not an option.
    warm: (style, options) => warm(context, style, typeof options === 'object' ? options : {}),
    prune: (options = {}) => prune(context, options),
    readiness: (style) => readReadiness(context, style),
    retire: (provider, options = {}) => retire(context, provider, options),
  };
}
