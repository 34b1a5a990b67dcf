import type { AttemptReport, VideoStyle } from 'video-style-core';
import { syncEngineOf } from 'video-style-core/worker';
import { Queues } from './queues.js';

/** Options of `runCronOnce`. */
export interface CronOnceOptions {
  /** Ends the run early, giving unfinished assets back after the grace period. */
  signal?: AbortSignal;
  onAttempt?: (report: AttemptReport) => void;
}

/** What one cron run did. */
export interface CronSummary {
  queue: 'redis' | 'postgres';
  /** Expired leases. */
  recovered: number;
  /** This process's attempts, by outcome. A worker that is running takes its share. */
  attempts: Record<AttemptReport['outcome'], number>;
}

/** Does one cron run and works off what is due. An asset that fails does not make it reject. */
export async function runCronOnce(
  videoStyle: VideoStyle,
  options: CronOnceOptions = {},
): Promise<CronSummary> {
  await videoStyle.ping();
  const attempts = {
    synced: 0,
    removed: 0,
    retry: 0,
    failed: 0,
    throttled: 0,
    returned: 0,
    superseded: 0,
  };
  const end = new AbortController();
  const errors: unknown[] = [];
  const queues = new Queues(videoStyle, {
    onAttempt(report) {
      attempts[report.outcome] += 1;
      options.onAttempt?.(report);
    },
    onError(error) {
      errors.push(error);
      end.abort();
    },
  });
  const signal = options.signal ? AbortSignal.any([options.signal, end.signal]) : end.signal;
  try {
    await queues.check();
    const run = await syncEngineOf(videoStyle).startCronRun({ force: true });
    await Promise.all([run.tidy(), ...run.feeds.map((feed) => queues.feed(feed, signal))]);
    if (errors.length > 0) throw errors[0];
    return { queue: queues.kind, recovered: run.recovered, attempts };
  } finally {
    end.abort();
    await queues.stop();
  }
}
