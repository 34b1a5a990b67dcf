/** At most this share of the time goes into reads for pages that refresh themselves. */
const busyShare = 0.1;

/**
 * Shares a costly read among the pages that refresh themselves, however many are open.
 * Someone who loads a page gets a new one, so an action's effect shows at once.
 */
export function createSnapshot<Value>(read: () => Promise<Value>) {
  let latest: { value: Promise<Value>; goodUntil: number } | undefined;

  function fresh(): Promise<Value> {
    const startedAt = performance.now();
    const snapshot = { value: read(), goodUntil: Infinity };
    latest = snapshot;
    snapshot.value.then(
      () => (snapshot.goodUntil = startedAt + (performance.now() - startedAt) / busyShare),
      () => (snapshot.goodUntil = 0),
    );
    return snapshot.value;
  }
  return {
    fresh,
    recent: () => (latest && performance.now() < latest.goodUntil ? latest.value : fresh()),
  };
}
