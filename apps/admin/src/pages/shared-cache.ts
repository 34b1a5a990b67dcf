/** Automatic refreshes keep the database busy for at most this fraction of the time. */
const maxDutyCycle = 0.1;

/**
 * Caches a costly read. `recent` serves automatic refreshes, however many tabs are open. `fresh`
 * always reads again and serves page loads, so that an action's effect shows at once.
 */
export function createSharedCache<Value>(read: () => Promise<Value>) {
  let latest: { value: Promise<Value>; expiresAt: number } | undefined;

  function fresh(): Promise<Value> {
    const startedAt = performance.now();
    const entry = { value: read(), expiresAt: Infinity };
    latest = entry;
    entry.value.then(
      () => (entry.expiresAt = startedAt + (performance.now() - startedAt) / maxDutyCycle),
      () => (entry.expiresAt = 0),
    );
    return entry.value;
  }
  return {
    fresh,
    recent: () => (latest && performance.now() < latest.expiresAt ? latest.value : fresh()),
  };
}
