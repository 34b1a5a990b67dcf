import type { Status } from './status.js';

type CreateGauge = (
  name: string,
  help: string,
  labels?: string[],
) => { set(labels: Record<string, string>, value: number): void };

/** Each provider gets every series, so that an alert ends with a 0 and not with a gap. */
export function addRecoveryMetrics(gauge: CreateGauge, status: Status): void {
  const byProvider = (name: string, help: string) => gauge(name, help, ['provider']);
  const failing = byProvider('provider_failing', '1 while a provider has an open incident.');
  const age = byProvider('incident_age_seconds', 'How long the open incident has lasted, or 0.');
  const assets = byProvider('incident_assets', 'Assets that the open incident holds up, or 0.');
  const paused = byProvider('provider_paused_by_hand', '1 from `pause` until `resume`.');
  const isEnabled = gauge('auto_recover', '1 if the workers recover by themselves.');
  isEnabled.set({}, Number(status.autoRecover));

  const named = [...status.incidents, ...status.manualPauses].map(({ provider }) => provider);
  for (const provider of new Set([...status.providers.map(({ id }) => id), ...named])) {
    const incidents = status.incidents.filter((incident) => incident.provider === provider);
    const ages = incidents.map(({ since }) => Date.parse(status.now) - Date.parse(since));
    failing.set({ provider }, Number(incidents.length > 0));
    age.set({ provider }, Math.max(0, ...ages) / 1000);
    assets.set(
      { provider },
      incidents.reduce((sum, incident) => sum + incident.assets, 0),
    );
    paused.set(
      { provider },
      Number(status.manualPauses.some((each) => each.provider === provider)),
    );
  }
}
