import { once } from 'node:events';
import { request as httpRequest, type ClientRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { formatDuration, messageOf } from 'video-style-core';
import { AttemptError } from './errors.js';
import type { Content } from './multipart.js';

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: Content & { type: string };
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  headers: IncomingMessage['headers'];
  text: string;
}

const maxReplyBytes = 2 ** 20;

/**
 * Sent bytes can wait in socket buffers, where their progress cannot be seen. Each 2 MiB sent, up
 * to 8 MiB, therefore extends the timeout by its own length.
 */
const maxBufferedBytes = 8 * 2 ** 20;
const bufferedBytesPerTimeout = 2 * 2 ** 20;

/**
 * One HTTP request. Unlike Node's fetch, it lets an upload take as long as it makes progress, and
 * can tell afterwards whether the whole request was sent.
 */
export class HttpCall {
  /** Whether ImageKit may have received the whole request. */
  isSent = false;
  /** Whether the server closed the connection while the request was still being sent. */
  wasCutOff = false;
  /** The reply's status, once the reply has arrived whole. */
  status: number | undefined;
  requestId: string | undefined;

  /** `processingMs` is further time for the server's own work, before its reply starts. */
  constructor(
    private readonly timeoutMs: number,
    private readonly processingMs = 0,
  ) {}

  /** Resolves to a reply of any status, and rejects with an `AttemptError` if none arrives whole. */
  send({ method, url, headers, body, signal }: HttpRequest): Promise<HttpReply> {
    const bodyHeaders = body && { 'content-type': body.type, 'content-length': body.length };
    const open = url.protocol === 'https:' ? httpsRequest : httpRequest;
    const request = open(url, { method, headers: { ...headers, ...bodyHeaders }, signal });

    let isSettled = false;
    let hasReplyStarted = false;
    let timer: NodeJS.Timeout | undefined;
    const reply = new Promise<HttpReply>((resolve, reject) => {
      const fail = (what: string) => reject(AttemptError.retry('network', `${url.host}: ${what}`));
      const setDeadline = (ms: number, when: string) => {
        clearTimeout(timer);
        if (isSettled) return;
        timer = setTimeout(() => fail(`timed out after ${formatDuration(ms)} ${when}.`), ms);
      };
      const onError = (error: NodeJS.ErrnoException) => {
        // Destroying the request below also raises an error, which says nothing of the server.
        if (isSettled) return;
        this.wasCutOff = !this.isSent && ['EPIPE', 'ECONNRESET'].includes(error.code ?? '');
        if (error instanceof AttemptError) reject(error);
        else fail(`the connection failed (${messageOf(error)}).`);
      };
      const onProgress = (bytesSent: number) => {
        if (hasReplyStarted) return;
        const extension = Math.min(bytesSent, maxBufferedBytes) / bufferedBytesPerTimeout;
        setDeadline((this.timeoutMs + this.processingMs) * (1 + extension), 'of silence');
      };
      onProgress(0);
      request.on('error', onError).on('response', (response) => {
        // Replies are small, so one deadline covers all of it. A trickle of bytes cannot extend it.
        hasReplyStarted = true;
        setDeadline(this.timeoutMs, 'in the middle of the reply');
        this.#read(response).then(resolve, onError);
      });
      // An error here comes from reading the original or from core, so core classifies it.
      this.#write(request, body ?? { length: 0, chunks: [Buffer.alloc(0)] }, onProgress).catch(
        reject,
      );
    });
    return reply.finally(() => {
      isSettled = true;
      clearTimeout(timer);
      // This ends an upload that was refused early. A finished connection is already in its pool.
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
      this.isSent = written >= content.length;
      onProgress(written);
      if (this.isSent) request.end(chunk);
      else if (!request.write(chunk)) await next(request, 'drain');
    }
  }

  async #read(response: IncomingMessage): Promise<HttpReply> {
    const { statusCode: status = 0, headers } = response;
    this.requestId = headers['x-ik-requestid']?.toString();
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxReplyBytes) {
        const error = `ImageKit answered with ${status}, but with a body of over 1 MiB.`;
        throw AttemptError.retry('provider', error, this.requestId);
      }
      chunks.push(chunk);
    }
    this.status = status;
    return { status, headers, text: Buffer.concat(chunks).toString() };
  }
}
