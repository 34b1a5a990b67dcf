import type { Database } from './database.js';
import type { Db } from './query.js';

const batchSize = 1000;
const maxBatches = 50;

/** Repeats a deletion while it fills its batch. A large backlog is spread over several calls. */
export async function deleteInBatches(
  database: Database,
  deleteSome: (db: Db, limit: number) => Promise<number>,
): Promise<void> {
  for (let batch = 0; batch < maxBatches; batch += 1) {
    if ((await database.use((db) => deleteSome(db, batchSize))) < batchSize) return;
  }
}
