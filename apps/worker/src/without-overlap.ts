/** Wraps a task so that a call joins the run in progress, and does not start a second one. */
export function withoutOverlap<Result>(task: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined;
  return () => (running ??= task().finally(() => (running = undefined)));
}
