import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';

/**
 * Wraps a response's body so that it fails when the server stops sending. The SDK's own timeout may
 * stop once the headers arrive, and otherwise it also fires when only the reader is slow.
 */
export function guardAgainstStalls(
  response: IncomingMessage,
  timeoutMs: number,
  explain: (error: Error) => Error,
): Readable {
  let timer: NodeJS.Timeout | undefined;
  const fail = (error: Error) => body.destroy(explain(error));
  const body: Readable = new Readable({
    read() {
      clearTimeout(timer);
      timer = setTimeout(() => fail(new Error(`It sent nothing for ${timeoutMs} ms`)), timeoutMs);
      response.resume();
    },
    destroy(error, done) {
      clearTimeout(timer);
      response.destroy();
      done(error);
    },
  });
  if (!response.complete) response.setTimeout(0);
  response
    .pause()
    .on('data', (chunk) => {
      clearTimeout(timer);
      if (!body.push(chunk)) response.pause();
    })
    .on('end', () => {
      clearTimeout(timer);
      body.push(null);
    })
    .on('error', fail);
  // A failure before anyone reads must not crash the process. The reader still gets it.
  return body.on('error', () => undefined);
}
