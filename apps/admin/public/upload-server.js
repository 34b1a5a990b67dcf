// The uploader's requests, apart from those that carry a file's bytes.

const timeoutMs = 20_000;

/** What a file is known by when it is chosen again, in any browser. */
export const keyOf = ({ name, size, lastModified }) =>
  `${size}-${lastModified}-${encodeURIComponent(name.toWellFormed())}`;

/** Compares two keys. Chromium may round one file's time differently when it is dropped and chosen. */
export function isSameFile(key, other) {
  const [first, second] = [key, other].map((each) => /^(\d+)-(-?\d+)-(.*)$/.exec(each));
  if (!first || !second) return false;
  return first[1] === second[1] && first[3] === second[3] && Math.abs(first[2] - second[2]) <= 1;
}

function errorIn(status, body) {
  try {
    const { message, code, field } = JSON.parse(body).error;
    return { message, field: code === 'conflict' ? 'ref' : field };
  } catch {
    // A proxy's own answer is not JSON, and the answer to HEAD has no body.
    return { message: `The server answered with status ${status}.` };
  }
}

/** Sorts an answer into `signed-out`, `refused` (sending again would not help) or `interrupted`. */
export function failureOf({ status = 0, body, method }) {
  // A host's own sign-in may answer with 403.
  if (status === 401 || status === 403) {
    const cause = status === 401 ? 'Your session has ended' : 'You may not upload just now';
    const message = `${cause}. What was sent is kept: sign in again, then resume.`;
    return { kind: 'signed-out', message };
  }
  const isBusy = [408, 423, 429].includes(status);
  const isOutOfStep = status === 409 && method === 'PATCH';
  if (status >= 400 && status < 500 && !isBusy && !isOutOfStep) {
    return { kind: 'refused', ...errorIn(status, body) };
  }
  const cause = status ? errorIn(status, body).message : 'The connection was lost.';
  return { kind: 'interrupted', message: `${cause} What was sent is kept.` };
}

/** Rejects unless the answer is a success. `failureOf` takes the error. */
async function request(method, url, options) {
  const response = await fetch(url, { method, signal: AbortSignal.timeout(timeoutMs), ...options });
  if (response.ok) return response;
  const { status } = response;
  throw Object.assign(new Error(`Status ${status}`), { status, body: await response.text() });
}

const toBase64 = (text) => btoa(String.fromCharCode(...new TextEncoder().encode(text)));

/** The signed-in person's uploads. The server keeps them, so the browser stores nothing. */
export class UploadServer {
  #own;
  #creating = Promise.resolve();

  constructor(endpoint) {
    this.endpoint = endpoint;
    this.#own = new URL('own', endpoint).href;
  }

  async list() {
    return (await (await request('GET', this.#own)).json()).uploads;
  }

  /** Opens a tus upload, and gives its id. */
  async create(size, metadata) {
    const pairs = Object.entries(metadata).map(([key, text]) => `${key} ${toBase64(text)}`);
    const headers = { 'tus-resumable': '1.0.0', 'upload-length': size, 'upload-metadata': pairs };
    // One at a time, a large batch keeps its order and leaves the server room for other senders.
    const created = this.#creating.then(() => request('POST', this.endpoint, { headers }));
    this.#creating = created.catch(() => undefined);
    const response = await created;
    return response.headers.get('location').split('/').at(-1);
  }

  /** Gives false if the upload has ended. */
  async rename(id, { ref, title, collection }) {
    const body = JSON.stringify({ ref, title, collection });
    const headers = { 'content-type': 'application/json' };
    try {
      await request('PUT', `${this.#own}/${id}`, { headers, body });
      return true;
    } catch (error) {
      if (error.status === 404) return false;
      throw error;
    }
  }

  /** Gives false if the upload became a video first. */
  async cancel(id) {
    try {
      return (await (await request('DELETE', `${this.#own}/${id}`)).json()).isCancelled;
    } catch (error) {
      if (error.status === 404) return true;
      throw error;
    }
  }
}
