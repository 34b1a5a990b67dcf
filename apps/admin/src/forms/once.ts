import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { needs } from '../access/roles.js';
import { paths } from '../pages/paths.js';
import type { Notice, Site } from '../pages/site.js';
import { showResult } from './answers.js';
import { actsOnce, originOf } from './origin.js';

/** A repeat waits this long for the first post, which is less than proxies usually allow. */
const maxWaitMs = 50_000;
const pollMs = 100;

const stillRunning: Notice = {
  tone: 'warn',
  title: 'This form was already sent, and has not finished.',
  lines: ['It was not run again. The history shows what comes of it.'],
};

/** The same page, address and values make a repeat. A file counts by its name. */
function redirectFor(site: Site, request: FastifyRequest) {
  const name = [originOf(request)?.token, request.url, request.body];
  return site.outcomes(request, 'redirect', name);
}

/**
 * Makes each form of a scope act once. The first post claims a row and stores its answer there, and
 * a repeat waits for that answer. A post that fails gives up its claim, so it can be sent again.
 */
export function actOnce(app: FastifyInstance, site: Site): void {
  const claims = new WeakMap<FastifyRequest, ReturnType<typeof redirectFor>>();

  /** Gives true if the post may act. Otherwise it has been answered. */
  async function claim(request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
    const stored = redirectFor(site, request);
    const deadline = performance.now() + maxWaitMs;
    let outcome;
    while (!outcome && performance.now() < deadline) {
      if (outcome === undefined && (await stored.claim())) {
        claims.set(request, stored);
        return true;
      }
      outcome = await stored.read();
      if (outcome === null) await sleep(pollMs);
    }
    if (outcome) site.send(reply, outcome);
    else site.back(reply, stillRunning);
    return false;
  }

  // An async hook that has answered would still let the route run if its client has gone away.
  app.addHook('preHandler', (request, reply, done) => {
    if (!actsOnce(request)) {
      done();
      return;
    }
    claim(request, reply).then((mayAct) => mayAct && done(), done);
  });

  app.addHook('onSend', async (request) => {
    const claimed = claims.get(request);
    const answer = site.answers.get(request);
    claims.delete(request);
    const hasActed = answer && answer.flash?.notice.tone !== 'bad';
    // The action is over, so its user must get the answer even if it cannot be stored.
    await (hasActed ? claimed?.finish(answer) : claimed?.release())?.catch((error: unknown) => {
      request.log.warn({ err: error }, 'The outcome of a form was not stored');
    });
  });

  app.get<{ Params: { id: string } }>(`${paths.results}/:id`, needs('viewer'), (request, reply) =>
    showResult(site, reply, request.params.id),
  );
}
