import { once } from 'node:events';
import { request as httpRequest, type ClientRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { formatDuration, messageOf } from 'video-style-core';
import { Failure } from './failure.js';
import { encodeForm, type Content, type FileField } from './multipart.js';

const maxReplyBytes = 2 ** 20;

/** Sent bytes wait in socket buffers, where progress cannot be seen; these earn more patience. */
const maxBufferedBytes = 8 * 2 ** 20;
const bufferedBytesPerTimeout = 2 * 2 ** 20;

/**
 * One HTTP call of the SDK. Unlike Node's fetch it has no ceiling on the total time, gives up on
 * silence at any stage, and can tell whether the whole request left.
 */
export class Exchange {
  /** Whether ImageKit may have received the whole request. */
  sent = false;
  /** Whether the server hung up while the request was still being sent. */
  hungUp = false;
  /** The status of a reply that arrived whole. */
  status: number | undefined;
  requestId: string | undefined;
  /** Why there was no reply. The SDK would hide it. */
  error: unknown;

  constructor(
    private readonly timeoutMs: number,
    private readonly file?: FileField,
  ) {}

  /** The SDK sends a trial request through a fetch that has no `Response`. */
  readonly fetch: typeof fetch = Object.assign(
    (url: string | URL | Request, init: RequestInit = {}) =>
      this.#send(new URL(url), init).catch((error: unknown) => {
        throw (this.error = error);
      }),
    { Response },
  );

  #send(url: URL, { method, body, signal, ...init }: RequestInit): Promise<Response> {
    const headers = Object.fromEntries(new Headers(init.headers));
    const text = Buffer.from(typeof body === 'string' ? body : '');
    const form = this.file && encodeForm(body as FormData, this.file);
    const content = form ?? { length: text.length, chunks: [text] };
    if (form) headers['content-type'] = form.type;
    if (content.length > 0) headers['content-length'] = String(content.length);
    const open = url.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = open(url, { method, headers, signal: signal ?? undefined });

    let ended = false;
    let timer: NodeJS.Timeout | undefined;
    const reply = new Promise<Response>((resolve, reject) => {
      const fail = (what: string) => reject(Failure.retry('network', `${url.host}: ${what}`));
      const onError = (error: NodeJS.ErrnoException) => {
        // Ending the request below raises one of these too.
        if (!ended) this.hungUp = !this.sent && ['EPIPE', 'ECONNRESET'].includes(error.code ?? '');
        fail(`the connection failed (${messageOf(error)}).`);
      };
      const onProgress = (bytesSent = 0) => {
        const buffered = Math.min(bytesSent, maxBufferedBytes);
        const ms = this.timeoutMs * (1 + buffered / bufferedBytesPerTimeout);
        clearTimeout(timer);
        if (request.destroyed) return;
        timer = setTimeout(() => fail(`timed out after ${formatDuration(ms)} of silence.`), ms);
      };
      onProgress();
      request.on('error', onError).on('response', (response) => {
        onProgress();
        this.#read(response, onProgress).then(resolve, onError);
      });
      // What is thrown here comes from the original or from core, and is core's to judge.
      this.#write(request, content, onProgress).catch(reject);
    });
    return reply.finally(() => {
      ended = true;
      clearTimeout(timer);
      // An early refusal ends the upload. A connection that is done is already back in its pool.
      request.destroy();
    });
  }

  async #write(request: ClientRequest, content: Content, onProgress: (sent: number) => void) {
    const closed = new AbortController();
    request.on('close', () => closed.abort());
    const next = (emitter: NodeJS.EventEmitter, event: string) =>
      once(emitter, event, closed).catch(() => undefined);

    await next(request, 'socket');
    const { socket } = request;
    if (socket?.connecting) await next(socket, 'encrypted' in socket ? 'secureConnect' : 'connect');
    if (!socket || socket.destroyed) return;
    let written = 0;
    for await (const chunk of content.chunks) {
      if (request.destroyed) return;
      written += chunk.length;
      this.sent = written >= content.length;
      onProgress(written);
      if (this.sent) request.end(chunk);
      else if (!request.write(chunk)) await next(request, 'drain');
    }
  }

  async #read(response: IncomingMessage, onProgress: () => void): Promise<Response> {
    const headers = new Headers(response.headers as Record<string, string>);
    this.requestId = headers.get('x-ik-requestid') ?? undefined;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxReplyBytes) throw new Error('the reply is too long to be from ImageKit');
      chunks.push(chunk);
      onProgress();
    }
    this.status = response.statusCode;
    return new Response(size > 0 ? Buffer.concat(chunks) : null, { status: this.status, headers });
  }
}
