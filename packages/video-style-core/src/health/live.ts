import { sql } from 'kysely';

/** A row of `video_style_worker` whose heartbeat is recent. */
export const isLive = sql`seen_at > now() - interval '10 seconds'`;
