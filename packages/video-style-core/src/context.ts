import type { Config } from './config/config.js';
import type { Database } from './database/database.js';
import type { Registry } from './plugins/registry.js';
import type { Storage } from './contracts/storage.js';
import type { StyleCatalog } from './styles/catalog.js';

/** What the operations of one instance share. */
export interface Context {
  config: Config;
  database: Database;
  registry: Registry;
  storage: Storage;
  styles: StyleCatalog;
  deploymentId: () => Promise<string>;
}
