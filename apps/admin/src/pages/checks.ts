import type { FastifyInstance } from 'fastify';
import type { Check } from 'video-style-core';
import { verdictOn } from 'video-style-core/internal';
import { needs } from '../access/roles.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

const order = ['failed', 'warning', 'ok'];
const worstFirst = (checks: Check[]) =>
  checks.toSorted((one, other) => order.indexOf(one.status) - order.indexOf(other.status));

const tones = { failed: 'bad', warning: 'warn', ok: 'good' } as const;

export function checksPage(app: FastifyInstance, site: Site): void {
  const { videoStyle } = site;
  const page = { title: 'Checks', section: 'checks' } as const;

  app.get(paths.checks, needs('viewer'), async (_request, reply) => {
    // The page must load while the database is down, since its button diagnoses that too.
    const activity = await videoStyle.activity().catch(() => undefined);
    const checks = worstFirst(activity?.workers.flatMap((worker) => worker.checks) ?? []);
    return site.render(reply, 'checks', { ...page, activity, now: activity?.now, checks });
  });

  // The checks change nothing and their result is not stored, so this post does not redirect.
  app.post(paths.checks, needs('operator'), async (_request, reply) => {
    const { checks } = await videoStyle.doctor();
    const { status, message } = verdictOn(checks);
    const notice = { tone: tones[status], title: message };
    const result = { checks: worstFirst(checks), notice, isFresh: true };
    return site.render(reply, 'checks', { ...page, ...result });
  });
}
