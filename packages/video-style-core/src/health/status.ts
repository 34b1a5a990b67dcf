import type { Cause } from '../assets/states.js';
import type { Context } from '../context.js';
import { formatDuration } from '../input/duration.js';
import { plural } from '../input/text.js';
import { labelOf } from '../plugins/registry.js';
import { countKnowing } from '../retry-reset/manager.js';
import { totalOf } from '../retry-reset/round.js';
import type { RetryCount } from '../retry-reset/types.js';
import { readActivity, type Activity } from './activity.js';
import { adviceFor } from './advice.js';
import { stuckOriginals, takeCensus, timelineMinutes, type Tally } from './census.js';

/** Assets by status, with `pending_sync` split into `due` and `scheduled`. */
export type StatusCounts = Record<
  'due' | 'scheduled' | 'syncing' | 'synced' | 'failed' | 'pending_delete',
  number
>;

/** One provider that is loaded, has a handler, or has rows. */
export interface ProviderStatus {
  id: string;
  label: string;
  loaded: boolean;
  /** Without a handler, a reset does not reach its rows. */
  hasHandler: boolean;
  counts: StatusCounts;
  /** Assets stamped by another environment, which this one never syncs. */
  foreign: number;
  oldestDueMs: number | null;
}

/** Assets that wait, or have failed, for the same reason. */
export interface CauseGroup {
  provider: string;
  /** `pending_delete` is a stuck deletion. */
  status: 'pending_sync' | 'failed' | 'pending_delete';
  cause: Cause;
  count: number;
  /** How many of them wait for a retry in the future. */
  scheduled: number;
  nextRetryAt: string | null;
  sampleAssetId: string;
  sampleError: string;
  advice: string;
}

/** The state of the whole system. */
export interface Status extends Activity {
  environment: string;
  totals: StatusCounts;
  providers: ProviderStatus[];
  /** What a plain reset would reach, as `retries.count()` gives it. */
  retries: RetryCount;
  /** The largest first. */
  groups: CauseGroup[];
  /** When scheduled retries fall due. Each bar starts where the one before ends. */
  timeline: { label: string; count: number }[];
  /** Assets and originals of removed videos whose deletion has failed at least once. */
  stuckDeletions: number;
}

const keyOf = ({ status, isLater }: Tally) =>
  status === 'pending_sync' ? (isLater ? 'scheduled' : 'due') : status;

const earliestOf = (tallies: Tally[]) => tallies.map(({ earliest }) => earliest).sort()[0] ?? null;

function countsOf(tallies: Tally[]): StatusCounts {
  const counts = { due: 0, scheduled: 0, syncing: 0, synced: 0, failed: 0, pending_delete: 0 };
  for (const tally of tallies) if (keyOf(tally) in counts) counts[keyOf(tally)] += tally.count;
  return counts;
}

function groupsOf(tallies: Tally[]): CauseGroup[] {
  const groups = tallies.flatMap((tally): CauseGroup[] => {
    const { provider, status, cause, sampleId, sampleError } = tally;
    if (!cause || status === 'synced' || status === 'syncing') return [];
    const alike = tallies.filter(
      (other) => other.provider === provider && other.status === status && other.cause === cause,
    );
    if (alike[0] !== tally) return [];
    const waiting = alike.filter(({ isLater }) => isLater && status !== 'failed');
    return [
      {
        ...{ provider, status, cause, count: totalOf(alike), scheduled: totalOf(waiting) },
        nextRetryAt: earliestOf(waiting),
        sampleAssetId: sampleId,
        sampleError: sampleError ?? '',
        advice: adviceFor(status, cause),
      },
    ];
  });
  return groups.sort((a, b) => b.count - a.count);
}

function timelineOf(scheduled: Tally[]): Status['timeline'] {
  const upTo = (bar: number) =>
    bar < 0
      ? 0
      : scheduled.reduce((sum, { dueWithin, count }) => sum + (dueWithin[bar] ?? count), 0);
  const labels = [...timelineMinutes.map((minutes) => formatDuration(minutes * 60_000)), 'later'];
  return labels.map((label, bar) => ({ label, count: upTo(bar) - upTo(bar - 1) }));
}

function describeProvider(
  { config, registry }: Context,
  id: string,
  tallies: Tally[],
  now: string,
): ProviderStatus {
  const isForeign = ({ environment }: Tally) =>
    environment !== null && environment !== config.environment;
  const oldestDue = earliestOf(
    tallies.filter((tally) => keyOf(tally) === 'due' && !isForeign(tally)),
  );
  return {
    id,
    label: labelOf(registry, id) ?? id,
    loaded: registry.providers.has(id),
    hasHandler: registry.handlers.has(id),
    counts: countsOf(tallies),
    foreign: totalOf(tallies.filter(isForeign)),
    oldestDueMs: oldestDue === null ? null : Math.max(0, Date.parse(now) - Date.parse(oldestDue)),
  };
}

function warningsAbout(
  { id, loaded, hasHandler, counts, foreign }: ProviderStatus,
  environment: string,
) {
  const open = counts.due + counts.scheduled + counts.failed + counts.pending_delete;
  const unreached = hasHandler ? '' : ', which a reset will not reach';
  return [
    !loaded &&
      open > 0 &&
      `${id} is not loaded here, but has ${plural(open, 'unfinished asset')}${unreached}. Add its plugin to the config.`,
    loaded &&
      !hasHandler &&
      counts.scheduled > 0 &&
      `${id} has no retry-reset handler, so a reset will not reach its ${plural(counts.scheduled, 'scheduled asset')}.`,
    foreign > 0 &&
      `${id} has ${plural(foreign, 'asset')} from another environment. This one ("${environment}") never syncs those, and removes them only locally.`,
  ].filter((warning) => warning !== false);
}

export async function readStatus(context: Context): Promise<Status> {
  const { config, database, registry } = context;
  const [activity, tallies, originals] = await database.use((db) =>
    Promise.all([readActivity(context), takeCensus(db), stuckOriginals(db)]),
  );
  const ids = new Set([
    ...registry.providers.keys(),
    ...registry.handlers.keys(),
    ...tallies.map(({ provider }) => provider),
  ]);
  const providers = [...ids].map((id) =>
    describeProvider(
      context,
      id,
      tallies.filter(({ provider }) => provider === id),
      activity.now,
    ),
  );
  const groups = groupsOf(tallies);
  return {
    ...activity,
    environment: config.environment,
    totals: countsOf(tallies),
    providers,
    retries: await countKnowing(
      context,
      (provider) => providers.find(({ id }) => id === provider)?.counts.scheduled ?? 0,
    ),
    groups,
    timeline: timelineOf(tallies.filter((tally) => keyOf(tally) === 'scheduled')),
    stuckDeletions: totalOf([
      ...originals,
      ...groups.filter(({ status }) => status === 'pending_delete'),
    ]),
    warnings: [
      ...activity.warnings,
      ...providers.flatMap((provider) => warningsAbout(provider, config.environment)),
      ...originals.map(
        ({ count, id, error }) =>
          `${plural(count, 'original')} of removed videos could not be deleted, such as that of ${id}. ${error}`,
      ),
    ],
  };
}
