import type { InspectAttempt, InspectOutcome } from 'video-style-core';
import { Api } from './api.js';
import { findCopy } from './copy.js';
import { retry, setbackOf } from './errors.js';
import type { Remote } from './remote.js';
import type { Settings } from './settings.js';
import type { Spec } from './style.js';
import { judge } from './verdict.js';

export function inspect(attempt: InspectAttempt<Settings, Remote, Spec>): Promise<InspectOutcome> {
  const { remote, spec } = attempt;
  return findCopy(new Api(attempt), remote).then((copy) => {
    if (!copy.asset) return 'missing';
    const verdict = judge(copy, remote, spec);
    if (verdict.state === 'preparing')
      return retry('provider', 'Mux is preparing the asset again.');
    // Visitors' URLs hold the recorded playback id, so another one is of no use to them.
    const plays = verdict.state === 'ready' && verdict.playback.id === remote.playback?.id;
    return plays ? 'present' : 'damaged';
  }, setbackOf);
}
