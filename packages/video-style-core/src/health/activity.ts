import { sql } from 'kysely';
import type { Context } from '../context.js';
import { iso, onlyRow } from '../database/query.js';
import { formatDuration } from '../input/duration.js';
import { breakerThreshold, isPaused, isThrottled } from '../sync/breaker.js';
import type { Check } from './checks.js';
import { isLive } from './presence.js';

/** Whether anything is working on the assets. Cheap, however many there are. */
export interface Activity {
  /** The database's clock. */
  now: string;
  cron: { lastRunAt: string | null; ageMs: number | null; stale: boolean };
  /** Attempts that are running, by provider. A reset does not reach them. */
  underWay: Partial<Record<string, number>>;
  /** Those with a recent heartbeat. */
  workers: {
    name: string;
    queue: 'redis' | 'postgres';
    environment: string;
    providers: string[];
    seenAt: string;
    /** Its latest health checks. */
    checks: Check[];
  }[];
  /** Providers that workers are holding back from. */
  holds: {
    provider: string;
    /** It failed too often in a row, and gets one asset per cron run until one succeeds. */
    paused: boolean;
    failureStreak: number;
    /** It asked to be left alone until then. */
    throttledUntil: string | null;
  }[];
  /** Sentences for an operator about the above. */
  warnings: string[];
}

const query = sql`
  select ${iso(sql`now()`)} as now,
    (select json_build_object(
      'lastRunAt', ${iso(sql`max(started_at)`)},
      'ageMs', round(extract(epoch from now() - max(started_at)) * 1000),
      'stale', coalesce(max(started_at + 3 * period) + interval '2 seconds' < now(), true))
      from video_style_cron) as cron,
    (select coalesce(json_object_agg(provider, count), '{}') from (
      select provider, count(*) from video_style_asset where status = 'syncing' group by provider
    ) running) as "underWay",
    (select coalesce(json_agg(worker), '[]') from (
      select name, queue, environment, providers, ${iso(sql`seen_at`)} as "seenAt", checks
      from video_style_worker where ${isLive} order by name
    ) worker) as workers,
    (select coalesce(json_agg(hold), '[]') from (
      select id as provider, ${isPaused} as paused, failure_streak as "failureStreak",
        case when ${isThrottled} then ${iso(sql`throttled_until`)} end as "throttledUntil"
      from video_style_provider state where ${isPaused} or ${isThrottled} order by id
    ) hold) as holds`;

export const startCronRemedy = 'Start `video-style-worker`, or run `video-style cron`.';

export const describeCron = ({ ageMs }: Activity['cron']) =>
  ageMs === null
    ? 'No cron run has been seen'
    : `The last cron run was ${formatDuration(ageMs)} ago`;

function warningsAbout(
  { now, cron, holds, workers }: Omit<Activity, 'warnings'>,
  environment: string,
): string[] {
  const warnings = cron.stale
    ? [`${describeCron(cron)}, so nothing is syncing. ${startCronRemedy}`]
    : [];
  const other = workers.find((worker) => worker.environment !== environment);
  if (other) {
    warnings.push(
      `This process is in the environment "${environment}", but worker ${other.name} is in "${other.environment}". Give both the same VIDEO_STYLE_ENVIRONMENT.`,
    );
  }
  for (const { provider, paused, throttledUntil } of holds) {
    if (paused) {
      warnings.push(
        `${provider} is paused after ${breakerThreshold} or more failures in a row: workers try one due asset per cron run until one succeeds.`,
      );
    }
    if (throttledUntil) {
      const wait = formatDuration(Date.parse(throttledUntil) - Date.parse(now));
      warnings.push(`${provider} is rate limiting: workers leave it alone for another ${wait}.`);
    }
  }
  return warnings;
}

export async function readActivity({ config, database }: Context): Promise<Activity> {
  const activity = await database.use((db) => onlyRow<Omit<Activity, 'warnings'>>(db, query));
  return { ...activity, warnings: warningsAbout(activity, config.environment) };
}
