import type { ServerResponse } from 'node:http';
import { send, type Reply } from './reply.js';

/** The faults that come from the network or a proxy, and so look the same for every service. */
export type NetworkBehaviour =
  | { type: 'non-json'; status?: number }
  | { type: 'trickle'; bytesPerSecond?: number }
  | ({ type: 'reply' } & Reply)
  | { type: 'html' | 'hang' | 'stall-reply' | 'drop-reply' };

/** The reply of a network fault that answers in place of the service. */
export function networkReply(fault: { type: string } & Partial<Reply>): Reply | undefined {
  switch (fault.type) {
    case 'reply':
      return { status: 200, ...fault };
    case 'non-json':
      return { status: fault.status ?? 502, body: '<html><h1>Bad Gateway</h1></html>' };
    case 'html':
      return { status: 200, body: '<html><h1>Sign in to use this network</h1></html>' };
    default:
      return undefined;
  }
}

/** Answers 200, and starts a JSON body that never ends. */
function startEndlessBody(response: ServerResponse): void {
  response.writeHead(200, { 'content-type': 'application/json' }).write('{');
}

function trickle(response: ServerResponse, bytesPerSecond: number): void {
  if (response.destroyed) return;
  startEndlessBody(response);
  const timer = setInterval(() => response.write(' '), 1000 / bytesPerSecond);
  response.on('close', () => clearInterval(timer));
}

/** Sends the reply to work that is done, unless the fault loses it on the way. */
export function sendThrough(
  fault: { type: string; bytesPerSecond?: number } | undefined,
  response: ServerResponse,
  reply: Reply,
): void {
  if (fault?.type === 'drop-reply') response.destroy();
  else if (fault?.type === 'trickle') trickle(response, fault.bytesPerSecond ?? 1);
  else if (fault?.type === 'stall-reply') startEndlessBody(response);
  else send(response, reply);
}
