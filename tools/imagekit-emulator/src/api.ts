import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { fileObjectOf, type Account } from './account.js';
import type { Faults, InstalledFault, Operation } from './faults.js';
import type { LibraryFile } from './library.js';
import { apiError, errorReply, type Reply } from './reply.js';
import { listFiles } from './search.js';
import { upload } from './upload.js';

interface Call {
  account: Account;
  request: IncomingMessage;
  query: URLSearchParams;
  /** The id in the path. */
  id: string;
  fault: InstalledFault | undefined;
  faults: Faults;
}

export function authenticate(request: IncomingMessage, { privateKey, settings }: Account): void {
  const credentials = /^Basic (.+)$/.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const [key] = Buffer.from(credentials, 'base64').toString().split(':');
  if (!key) throw apiError(401, 'Your request does not contain private API key.');
  if (key !== privateKey) throw apiError(403, 'Your account cannot be authenticated.');
  if (settings.isKeyReadOnly && request.method !== 'GET')
    throw apiError(403, 'Your key does not have permission for this operation.');
}

function requestedFile({ account, id }: Call): LibraryFile {
  if (!/^[0-9a-f]{24}$/.test(id)) throw apiError(400, 'Your request contains an invalid fileId.');
  const file = account.library.get(id);
  if (!file) throw apiError(404, 'The requested file does not exist.');
  return file;
}

function list({ account, query }: Call): Reply {
  const files = listFiles(account.library, query);
  return { status: 200, body: files.map((file) => fileObjectOf(file, account)) };
}

function details(call: Call): Reply {
  return { status: 200, body: fileObjectOf(requestedFile(call), call.account) };
}

function remove(call: Call): Reply {
  call.account.library.delete(requestedFile(call));
  return { status: 204 };
}

function isPurgeable(path: string): boolean {
  if (!path.includes('*')) return true;
  const prefix = path.slice(0, -1);
  const narrow = prefix.split('/').length > 2 || prefix.length >= 15 || /\.\w+$/.test(prefix);
  return narrow && !prefix.includes('*');
}

async function purge({ account, request }: Call): Promise<Reply> {
  const body = (await json(request).catch(() => null)) as { url?: unknown } | null;
  const url = typeof body?.url === 'string' ? body.url : '';
  const endpoint = `${account.urlEndpoint}/`;
  if (!url.startsWith(endpoint) || !isPurgeable(url.slice(endpoint.length))) {
    throw apiError(400, 'This URL cannot be purged.');
  }
  const { settings } = account;
  if (settings.purgesLeft < 1) {
    const reply = errorReply(settings.purgeRefusalStatus, 'Monthly purge limit exceeded.');
    return { ...reply, headers: { 'x-ratelimit-reset': String(7 * 86_400_000) } };
  }
  settings.purgesLeft -= 1;
  account.cdn.purge(url);
  return { status: 201, body: { requestId: String(account.purges.push(url)) } };
}

function purgeStatus({ account, id }: Call): Reply {
  if (!account.purges[Number(id) - 1]) throw apiError(400, 'No such purge request.');
  return { status: 200, body: { status: 'Completed' } };
}

const routes: [RegExp, Operation, (call: Call) => Reply | Promise<Reply>][] = [
  [
    /^POST \/api\/v[12]\/files\/upload$/,
    'upload',
    ({ account, request, fault, faults }) => upload(account, request, fault, faults),
  ],
  [/^GET \/v1\/files\/?$/, 'list', list],
  [/^GET \/v1\/files\/([^/]*)\/details$/, 'details', details],
  [/^DELETE \/v1\/files\/([^/]*)$/, 'delete', remove],
  [/^POST \/v1\/files\/purge$/, 'purge', purge],
  [/^GET \/v1\/files\/purge\/([^/]*)$/, 'purge', purgeStatus],
];

export function findRoute(method: string, path: string) {
  for (const [pattern, operation, handle] of routes) {
    const match = pattern.exec(`${method} ${path}`);
    if (match) return { operation, handle, id: match[1] ?? '' };
  }
  return undefined;
}
