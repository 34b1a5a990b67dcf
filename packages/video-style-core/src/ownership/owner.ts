import type { Database } from '../database/database.js';
import { readOwner, registerEnvironment, type Owner } from '../repositories/environments.js';

/** Remembers which assets this process may work on, so that no claim has to ask the database. */
export interface OwnerCache {
  get(): Promise<Owner>;
  /** Asks afresh. Each cron tick calls it, so a `claim` takes effect within one interval. */
  refresh(): Promise<Owner>;
}

export function cacheOwner(database: Database, environment: string): OwnerCache {
  let owner: Owner | undefined;
  async function refresh(): Promise<Owner> {
    if (!owner) await database.useSlow((db) => registerEnvironment(db, environment));
    return (owner = await database.use((db) => readOwner(db, environment)));
  }
  return { refresh, get: async () => owner ?? refresh() };
}
