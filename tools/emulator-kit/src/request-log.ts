import type { IncomingHttpHeaders, ServerResponse } from 'node:http';

/** A request that an emulator recognised. */
export interface RequestRecord<Operation> {
  operation: Operation;
  method: string;
  /** The request's path and query. */
  url: string;
  headers: IncomingHttpHeaders;
  /** When it arrived, in Unix milliseconds. */
  at: number;
  /** The reply's status. It is undefined until the request is answered. */
  status?: number;
}

/** Gives the record of a request that has just arrived. Its status is filled in later. */
export function logRequest<Operation>(
  operation: Operation,
  response: ServerResponse,
): RequestRecord<Operation> {
  const { method = '', url = '', headers } = response.req;
  const record: RequestRecord<Operation> = { operation, method, url, headers, at: Date.now() };
  response.on('close', () => {
    if (response.headersSent) record.status = response.statusCode;
  });
  return record;
}
