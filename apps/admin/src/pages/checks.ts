import type { FastifyInstance } from 'fastify';
import type { Check } from 'video-style-core';
import { verdictOn } from 'video-style-core/internal';
import { paths } from './paths.js';
import type { Site } from './site.js';

const order = ['failed', 'warning', 'ok'];
const worstFirst = (checks: Check[]) =>
  checks.toSorted((one, other) => order.indexOf(one.status) - order.indexOf(other.status));

const tones = { failed: 'bad', warning: 'warn', ok: 'good' } as const;

export function checksPage(app: FastifyInstance, site: Site): void {
  const { videoStyle } = site;
  const page = { title: 'Checks', section: 'checks' } as const;

  app.get(paths.checks, async (_request, reply) => {
    // The button must be there when the database is not: that is what it diagnoses.
    const activity = await videoStyle.activity().catch(() => undefined);
    const checks = worstFirst(activity?.workers.flatMap((worker) => worker.checks) ?? []);
    return site.render(reply, 'checks', { ...page, activity, now: activity?.now, checks });
  });

  // It changes nothing and its result is not kept, so it answers with the page and no redirect.
  app.post(paths.checks, async (_request, reply) => {
    const { checks } = await videoStyle.doctor();
    const { status, message } = verdictOn(checks);
    const notice = { tone: tones[status], title: message };
    const result = { checks: worstFirst(checks), notice, isFresh: true };
    return site.render(reply, 'checks', { ...page, ...result });
  });
}
