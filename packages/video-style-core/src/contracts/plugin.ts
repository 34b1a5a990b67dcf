import type { AssetRepository, RetryResetHandler } from './handler.js';
import type { Provider } from './provider.js';

/** What a plugin registers itself with. */
export interface PluginContext {
  /** Adds somewhere to sync videos to. */
  addProvider<Settings, Remote, Spec>(provider: Provider<Settings, Remote, Spec>): void;
  /** Opts in to recovery. Independent of `addProvider`. */
  addRetryResetHandler(handler: RetryResetHandler): void;
  /** The shared asset table, limited to one provider's rows. */
  assetRepository(providerId: string): AssetRepository;
}

/** Extends one instance. Importing a plugin changes nothing. */
export interface Plugin {
  readonly name: string;
  register(context: PluginContext): void;
}
