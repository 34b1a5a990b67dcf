import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { logRequest, sendThrough, type RequestRecord } from 'video-style-emulator-kit';
import type { Account } from './account.js';
import { authenticate, findRoute } from './api.js';
import { deliver } from './delivery.js';
import { cannedReply, type Faults, type Operation } from './faults.js';
import { apiError, ReplyError } from './reply.js';

/** A request that the emulator recognised. */
export interface LoggedRequest extends RequestRecord<Operation> {
  requestId: string;
}

export interface Service {
  account: Account;
  faults: Faults;
  requests: LoggedRequest[];
}

export async function handle(service: Service, request: IncomingMessage, response: ServerResponse) {
  const { account, faults, requests } = service;
  const { method = '', url: target = '' } = request;
  const requestId = randomUUID();
  response.setHeader('x-ik-requestId', requestId);
  const url = new URL(target, account.urlEndpoint);
  const route = findRoute(method, url.pathname);
  const isDelivery = /^(GET|HEAD)$/.test(method) && url.href.startsWith(`${account.urlEndpoint}/`);
  if (!route && !isDelivery) throw apiError(404, 'The emulator has no such route.');

  const operation = route?.operation ?? 'delivery';
  requests.push(Object.assign(logRequest<Operation>(operation, response), { requestId }));
  if (route) authenticate(request, account);

  // The original needs no processing, so it is served even when the quota is spent.
  const fault = url.searchParams.get('tr') === 'orig-true' ? undefined : faults.takeFor(operation);
  if (fault && !(fault.type === 'hold' && operation === 'upload')) {
    fault.markReached();
    if (fault.type === 'hold') await fault.cleared;
    if (fault.type === 'hang') return;
    const canned = cannedReply(fault);
    if (canned) throw new ReplyError(canned);
  }
  if (!route) return deliver(account, url, response);

  const reply = await route.handle({
    account,
    request,
    fault,
    faults,
    id: route.id,
    query: url.searchParams,
  });
  sendThrough(fault, response, reply);
}
