import type { Pool } from 'pg';
import type { Plugin, RetryRequest } from 'video-style-core';

/** The host's own job table. The host's workers add and process its rows. */
export const transcriptTable = `
  create table transcript_job (
    id bigint generated always as identity primary key,
    status text not null,
    attempts integer not null default 0,
    retry_after timestamptz,
    last_error text,
    cause text
  )`;

// A reset may wait for another reset's row lock. clock_timestamp() lets it see that the row is now due.
const scheduled = `
  select id from transcript_job
  where status = 'pending_sync' and retry_after > clock_timestamp()
    and ($1::text[] is null or cause = any($1))
  order by id limit $2`;

const parameters = ({ causes, limit }: RetryRequest) => [causes, limit];

/** Lets operators make the transcript jobs' retries due, along with everything else. */
export function transcripts(pool: Pool): Plugin {
  return {
    name: 'transcripts',
    register(context) {
      context.addRetryResetHandler({
        id: 'transcripts',
        label: 'Transcripts',
        supports: ['causes', 'limit'],
        async countScheduled(request) {
          const { rows } = await pool.query<{ count: number }>(
            `select count(*)::integer as count from (${scheduled}) jobs`,
            parameters(request),
          );
          return rows[0]?.count ?? 0;
        },
        async makeDueNow(request) {
          const { rowCount } = await pool.query(
            `update transcript_job set retry_after = now() where id in (${scheduled} for update)`,
            parameters(request),
          );
          return { count: rowCount ?? 0 };
        },
      });
    },
  };
}
