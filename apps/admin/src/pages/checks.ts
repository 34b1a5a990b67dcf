import type { FastifyInstance } from 'fastify';
import type { Check } from 'video-style-core';
import { plural } from 'video-style-core/internal';
import { paths } from './paths.js';
import type { Notice, Site } from './site.js';

const order = ['failed', 'warning', 'ok'];
const worstFirst = (checks: Check[]) =>
  checks.toSorted((one, other) => order.indexOf(one.status) - order.indexOf(other.status));

function verdictOn(checks: Check[]): Notice {
  const count = (wanted: Check['status']) =>
    checks.filter(({ status }) => status === wanted).length;
  if (count('failed') > 0)
    return { tone: 'bad', title: `${plural(count('failed'), 'check')} failed.` };
  return count('warning') > 0
    ? { tone: 'warn', title: `No check failed, with ${plural(count('warning'), 'warning')}.` }
    : { tone: 'good', title: `All ${checks.length} checks passed.` };
}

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
    const result = { checks: worstFirst(checks), notice: verdictOn(checks), isFresh: true };
    return site.render(reply, 'checks', { ...page, ...result });
  });
}
