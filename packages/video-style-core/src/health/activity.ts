import { sql } from 'kysely';
import type { Context } from '../context.js';
import { iso, onlyRow } from '../database/query.js';
import { formatDuration } from '../input/duration.js';
import { breakerThreshold, isPaused, isThrottled } from '../sync/breaker.js';
import type { Check } from './checks.js';
import { isLive } from './live.js';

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

/** `served` has the providers with a recent cron run. */
type Row = Omit<Activity, 'warnings'> & { served: string[] };

const isStale = sql`started_at + 3 * period + interval '2 seconds' < now()`;

const query = sql`
  select ${iso(sql`now()`)} as now,
    (select json_build_object(
      'lastRunAt', ${iso(sql`max(started_at)`)},
      'ageMs', round(extract(epoch from now() - max(started_at)) * 1000),
      'stale', coalesce(bool_and(${isStale}), true))
      from video_style_cron) as cron,
    array(select scope from video_style_cron where not ${isStale}) as served,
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

export const cronRemedy = (workers: Activity['workers']) =>
  workers.length > 0
    ? 'A worker is running, but starts no run without its queue: see `video-style doctor` and its log.'
    : 'Start `video-style-worker`, or run `video-style cron`.';

export function environmentMismatch(workers: Activity['workers'], environment: string) {
  const other = workers.find((worker) => worker.environment !== environment);
  return (
    other && {
      message: `This process is in the environment "${environment}", but worker ${other.name} is in "${other.environment}".`,
      remedy: 'Give both the same VIDEO_STYLE_ENVIRONMENT.',
    }
  );
}

export const describeCron = ({ ageMs }: Activity['cron']) =>
  ageMs === null
    ? 'No cron run has been seen'
    : `The last cron run was ${formatDuration(ageMs)} ago`;

function warningsAbout(
  { config: { environment }, registry }: Context,
  { now, cron, holds, workers, served }: Row,
): string[] {
  const unserved = [...registry.providers.keys()].filter((id) => !served.includes(id));
  const warnings = cron.stale
    ? [`${describeCron(cron)}, so nothing is syncing. ${cronRemedy(workers)}`]
    : unserved.map(
        (id) =>
          `No cron run is recent for ${id}, so it is not syncing. Start a worker that loads its plugin.`,
      );
  const mismatch = environmentMismatch(workers, environment);
  if (mismatch) warnings.push(`${mismatch.message} ${mismatch.remedy}`);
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

export async function readActivity(context: Context): Promise<Activity> {
  const row = await context.database.use((db) => onlyRow<Row>(db, query));
  const { now, cron, underWay, workers, holds } = row;
  return { now, cron, underWay, workers, holds, warnings: warningsAbout(context, row) };
}

export const underWayAt = (providers: { id: string }[], underWay: Activity['underWay']) =>
  providers.reduce((sum, { id }) => sum + (underWay[id] ?? 0), 0);

const queueNames = { redis: 'Redis', postgres: 'PostgreSQL' };

/** The servers that the workers' queues are on, in words. */
export const queuesOf = (workers: Activity['workers']) =>
  [...new Set(workers.map(({ queue }) => queueNames[queue]))].join(' and ');
