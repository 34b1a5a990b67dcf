import type { Db } from '../query.js';

/** One change to the schema. A released migration is never edited. */
export type Migration = {
  /** Whether earlier releases would fail or do harm beside it. They then refuse the database. */
  breaking: boolean;
} & (
  | {
      /** SQL that runs in one transaction. It must be quick, because writers wait for its locks. */
      script: string;
    }
  | {
      /**
       * A large change, such as an index or a backfill in batches. It runs outside a transaction
       * unless a host's Migrator opened one, and must be safe to repeat and to run twice at once.
       */
      inSteps(db: Db): Promise<void>;
    }
);
