import type { ServerResponse } from 'node:http';

export interface Reply {
  status: number;
  /** Text is sent as HTML, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** A handler throws this to end its request early with the given reply. */
export class ReplyError extends Error {
  constructor(readonly reply: Reply) {
    super(`Refused with status ${reply.status}`);
  }
}

export function errorReply(status: number, message: string): Reply {
  return { status, body: { message, help: 'This answer comes from the ImageKit emulator.' } };
}

export function apiError(status: number, message: string): ReplyError {
  return new ReplyError(errorReply(status, message));
}

export function deliveryReply(status: number, code: string, text: string): Reply {
  const printable = text.replace(/[^ -~]/g, '?');
  return { status, headers: { 'ik-error': `${code} - ${printable}` } };
}

export function send(response: ServerResponse, { status, body, headers }: Reply): void {
  response.statusCode = status;
  const isText = typeof body === 'string';
  if (body !== undefined) {
    response.setHeader('content-type', isText ? 'text/html' : 'application/json');
  }
  for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
  response.end(isText || body === undefined ? body : JSON.stringify(body));
}
