import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Account } from './account.js';
import { authenticate, findRoute } from './api.js';
import { deliver } from './delivery.js';
import { cannedReply, type Faults, type Operation } from './faults.js';
import { apiError, errorReply, ReplyError, send } from './reply.js';

/** A request that the emulator recognised. */
export interface LoggedRequest {
  operation: Operation;
  method: string;
  /** The request's path and query. */
  url: string;
  headers: IncomingHttpHeaders;
  requestId: string;
  /** When it arrived, in Unix milliseconds. */
  at: number;
  /** The reply's status. It is undefined until the request is answered. */
  status?: number;
}

export interface Service {
  account: Account;
  faults: Faults;
  requests: LoggedRequest[];
}

/** Answers 200, and then sends a JSON body that never ends, one byte at a time. */
function trickle(response: ServerResponse, bytesPerSecond: number): void {
  if (response.destroyed) return;
  response.writeHead(200, { 'content-type': 'application/json' }).write('{');
  const timer = setInterval(() => response.write(' '), 1000 / bytesPerSecond);
  response.on('close', () => clearInterval(timer));
}

async function answer(service: Service, request: IncomingMessage, response: ServerResponse) {
  const { account, faults, requests } = service;
  const { method = '', url: target = '', headers } = request;
  const requestId = randomUUID();
  response.setHeader('x-ik-requestId', requestId);
  const url = new URL(target, account.urlEndpoint);
  const route = findRoute(method, url.pathname);
  const isDelivery = /^(GET|HEAD)$/.test(method) && url.href.startsWith(`${account.urlEndpoint}/`);
  if (!route && !isDelivery) throw apiError(404, 'The emulator has no such route.');

  const operation = route?.operation ?? 'delivery';
  const at = Date.now();
  const logged: LoggedRequest = { operation, method, url: target, headers, requestId, at };
  requests.push(logged);
  response.on('close', () => {
    if (response.headersSent) logged.status = response.statusCode;
  });
  if (route) authenticate(request, account);

  // The original needs no processing, so it is served even when the quota is spent.
  const fault = url.searchParams.get('tr') === 'orig-true' ? undefined : faults.take(operation);
  if (fault && !(fault.type === 'hold' && operation === 'upload')) {
    fault.markReached();
    if (fault.type === 'hold') await fault.cleared;
    if (fault.type === 'hang') return;
    const canned = cannedReply(fault);
    if (canned) throw new ReplyError(canned);
  }
  if (!route) return deliver(account, url, request, response);

  const reply = await route.handle({
    account,
    request,
    fault,
    faults,
    id: route.id,
    query: url.searchParams,
  });
  if (fault?.type === 'drop-reply') response.destroy();
  else if (fault?.type === 'trickle') trickle(response, fault.bytesPerSecond ?? 1);
  else if (fault?.type !== 'stall-reply') send(response, reply);
  else response.writeHead(200, { 'content-type': 'application/json' }).write('{');
}

export async function handle(service: Service, request: IncomingMessage, response: ServerResponse) {
  try {
    await answer(service, request, response);
  } catch (error) {
    if (response.headersSent || response.destroyed) response.destroy();
    else send(response, error instanceof ReplyError ? error.reply : errorReply(500, String(error)));
  }
}
