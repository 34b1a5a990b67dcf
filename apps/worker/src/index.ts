export { checkQueue } from './check-queue.js';
export { runCronOnce, type CronOnceOptions, type CronSummary } from './cron-once.js';
export type { WorkerLogger } from './log.js';
export { startWorker, type RunningWorker, type StartWorkerOptions } from './start-worker.js';
