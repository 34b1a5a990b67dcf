// tus-js-client has no build as a module, so the page loads it as a global.
const { tus } = globalThis;

/** A proxy that buffers a request loses all of it in a cut, so the file goes in several. */
const chunkSize = 32 * 2 ** 20;
/** These add up to about ten minutes, and start over whenever bytes get through. */
const retryDelays = [500, 1000, 2000, 3000, ...Array(120).fill(5000)];
const lifetimeMs = 86_400_000;

const { urlStorage } = tus.defaultOptions;

/** The names of the files that this browser began to send with a form, and can still resume. */
export async function unfinishedUploads(endpoint, replaces) {
  const names = (await urlStorage.findAllUploads())
    .filter(({ uploadUrl }) => uploadUrl?.startsWith(endpoint))
    .filter(({ metadata }) => (metadata.replace && metadata.ref) === replaces)
    .filter(({ creationTime }) => Date.now() - Date.parse(creationTime) < lifetimeMs)
    .map(({ metadata }) => metadata.filename);
  return [...new Set(names)];
}

function errorIn(response) {
  try {
    const { message, code, field } = JSON.parse(response.getBody()).error;
    return { message, field: code === 'conflict' ? 'ref' : field };
  } catch {
    // A proxy's own answer is not JSON, and the answer to HEAD has no body.
    return { message: `The server answered with status ${response.getStatus()}.` };
  }
}

/** Sorts an error into `signed-out`, `refused` (sending again would not help) or `interrupted`. */
function failureOf(error) {
  const response = error.originalResponse ?? error.causingError?.response;
  const status = response?.getStatus() ?? 0;
  if (status === 401) {
    const message = 'Your session has ended. What was sent is kept: sign in again, then resume.';
    return { kind: 'signed-out', message };
  }
  // A host's own sign-in may answer in this way too.
  if (status === 403) {
    const message =
      'You may not upload just now. What was sent is kept: sign in again, then resume.';
    return { kind: 'signed-out', message };
  }
  const isBusy = [408, 423, 429].includes(status);
  const isOutOfStep = status === 409 && error.originalRequest.getMethod() === 'PATCH';
  if (status >= 400 && status < 500 && !isBusy && !isOutOfStep) {
    return { kind: 'refused', ...errorIn(response) };
  }
  const cause = response ? errorIn(response).message : 'The connection was lost.';
  return { kind: 'interrupted', message: `${cause} What was sent is kept.` };
}

/** tus-js-client starts over after any error in answer to HEAD, though only a 404 calls for that. */
function keepPlace(request, response) {
  const status = response.getStatus();
  if (request.getMethod() === 'HEAD' && status >= 400 && status !== 404) {
    throw Object.assign(new Error('The upload cannot resume yet.'), { response });
  }
}

/** Sends one file, from wherever an earlier try left off. */
export class Transfer {
  #endpoint;
  #upload;

  constructor(file, endpoint) {
    this.file = file;
    this.#endpoint = endpoint;
  }

  /** What this browser remembers of sending the same file, optionally under the same metadata. */
  async findEarlier(metadata) {
    const all = await new tus.Upload(this.file, { endpoint: this.#endpoint }).findPreviousUploads();
    const isSame = (one) => JSON.stringify(one.metadata) === JSON.stringify(metadata);
    return all.find((one) => !metadata || isSame(one));
  }

  async send(naming, { onProgress, onRetry, onDone, onFailure }) {
    const metadata = { ...naming, filename: this.file.name };
    const upload = new tus.Upload(this.file, {
      endpoint: this.#endpoint,
      metadata,
      chunkSize,
      retryDelays,
      removeFingerprintOnSuccess: true,
      onAfterResponse: keepPlace,
      onProgress,
      onShouldRetry(error) {
        const isInterrupted = failureOf(error).kind === 'interrupted';
        if (isInterrupted) onRetry();
        return isInterrupted;
      },
      onSuccess({ lastResponse }) {
        const created = lastResponse.getHeader('Video-Created') === 'true';
        // The page's query names the filtered list that a video was opened from.
        onDone({ url: `${upload.url}/video${location.search}`, created });
      },
      onError: async (error) => {
        const failure = failureOf(error);
        if (failure.kind === 'refused') await this.#forget(await this.findEarlier(metadata));
        onFailure(failure);
      },
    });
    this.#upload = upload;
    const earlier = await this.findEarlier(metadata);
    if (earlier) upload.resumeFromPreviousUpload(earlier);
    upload.start();
  }

  pause() {
    return this.#upload?.abort();
  }

  async #forget(earlier) {
    if (!earlier) return;
    await urlStorage.removeUpload(earlier.urlStorageKey);
    // An upload that cannot be cancelled now expires by itself.
    tus.Upload.terminate(earlier.uploadUrl, { retryDelays: null }).catch(() => undefined);
  }

  async cancel() {
    await this.pause();
    await this.#forget(await this.findEarlier(this.#upload?.options.metadata));
  }
}
