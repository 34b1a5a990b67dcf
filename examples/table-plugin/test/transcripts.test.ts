import pg from 'pg';
import { createVideoStyle } from 'video-style-core';
import { handlerContract, handlerOf, type HandlerHarness } from 'video-style-core/testing';
import { createDatabase } from 'video-style-test-kit';
import { expect, test } from 'vitest';
import { transcripts, transcriptTable } from '../src/index.js';

async function setUp() {
  const { url } = await createDatabase();
  const pool = new pg.Pool({ connectionString: url });
  await pool.query(transcriptTable);
  const harness: HandlerHarness = {
    handler: handlerOf(transcripts(pool)),
    async insert({ status, retryInMs, attempts, error, cause }) {
      const { rows } = await pool.query(
        `insert into transcript_job (status, retry_after, attempts, last_error, cause)
         values ($1, now() + $2 * interval '1 millisecond', $3, $4, $5) returning id`,
        [status, retryInMs, attempts, error, cause],
      );
      return rows[0].id;
    },
    async rows() {
      const { rows } = await pool.query('select * from transcript_job');
      return rows.map(({ retry_after, ...rest }) => ({ ...rest, retryAfter: retry_after }));
    },
    now: async () => (await pool.query('select now()')).rows[0].now,
    close: () => pool.end(),
  };
  return { ...harness, pool, url };
}

for (const { name, run } of handlerContract(setUp)) test(name, run);

test('takes part in a reset, and is skipped for a field that it lacks', async () => {
  const { pool, url, insert } = await setUp();
  const videoStyle = createVideoStyle({ databaseUrl: url, plugins: [transcripts(pool)] });
  try {
    await videoStyle.migrate();
    const failure = { attempts: 1, error: 'Refused', cause: 'auth' } as const;
    const id = await insert({ status: 'pending_sync', retryInMs: 3_600_000, ...failure });
    expect(await videoStyle.retries.makeDueNow({ assetIds: [id] })).toMatchObject({
      providers: [{ id: 'transcripts', outcome: 'skipped', count: 0 }],
    });
    expect(await videoStyle.retries.makeDueNow()).toMatchObject({
      providers: [{ id: 'transcripts', outcome: 'done', count: 1 }],
    });
  } finally {
    await Promise.all([videoStyle.close(), pool.end()]);
  }
});
