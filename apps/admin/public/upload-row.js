const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];

function formatBytes(bytes) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

/** Shows one file. Its state is `chosen`, `queued`, `sending`, `stopped`, `refused` or `done`. */
export class Row {
  state = 'chosen';
  /** The metadata that the file is sent with. */
  naming = {};
  #events;

  constructor(template, transfer, events) {
    this.transfer = transfer;
    this.#events = events;
    this.element = template.content.firstElementChild.cloneNode(true);
    this.fields = this.#part('fields');
    this.link = this.#part('link');
    const { name, size } = transfer.file;
    this.#part('name').textContent = name;
    this.#part('size').textContent = formatBytes(size);
    this.#part('group').ariaLabel = name;
    this.#part('progress').ariaLabel = `Sent of ${name}`;
    this.#part('remove').addEventListener('click', () => this.remove());
    this.fields.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || this.state !== 'refused') return;
      event.preventDefault();
      events.onAgain();
    });
    this.#part('toggle').addEventListener('click', () => {
      if (['stopped', 'refused'].includes(this.state)) return events.onAgain();
      transfer.pause();
      this.#enter('stopped', 'Paused.');
    });
  }

  #part(name) {
    return this.element.querySelector(`[data-part=${name}]`);
  }

  holds(file) {
    return ['name', 'size', 'lastModified'].every((key) => file[key] === this.transfer.file[key]);
  }

  say(text, tone = '') {
    const status = this.#part('status');
    // A screen reader repeats the text each time that it is set.
    if (status.textContent !== text) status.textContent = text;
    this.element.className = tone;
  }

  #enter(state, text, tone) {
    this.state = state;
    this.say(text, tone);
    const toggle = this.#part('toggle');
    const hadFocus = this.element.contains(document.activeElement);
    toggle.textContent = { stopped: 'Resume', refused: 'Try again' }[state] ?? 'Pause';
    toggle.hidden = this.#part('remove').hidden = state === 'done';
    this.link.hidden = state !== 'done';
    this.#part('progress').hidden = state === 'refused';
    this.#part('sign-in').hidden = true;
    if (hadFocus && state === 'done') this.link.focus();
    this.#events.onChange();
  }

  queue() {
    if (this.fields.contains(document.activeElement)) this.#part('group').focus();
    this.fields.hidden = true;
    this.#part('ref').textContent = this.naming.replace ? '' : this.naming.ref;
    this.#enter('queued', 'Waiting for its turn.');
  }

  send() {
    const { size } = this.transfer.file;
    this.#enter('sending', 'Uploading…');
    this.transfer.send(this.naming, {
      onProgress: (sent) => {
        this.#part('progress').value = sent / size;
        this.#part('size').textContent = `${formatBytes(sent)} of ${formatBytes(size)}`;
        this.say(sent < size ? 'Uploading…' : 'Checking and storing the video…');
      },
      onRetry: () => this.say('The server cannot be reached for now. Trying again…', 'warn'),
      onDone: ({ url, created }) => {
        this.link.href = url;
        this.#enter('done', created ? 'Uploaded.' : 'This video was already here.', 'good');
        this.#events.onDone();
      },
      onFailure: ({ kind, message, field }) => {
        for (const input of this.fields.querySelectorAll('input')) {
          input.ariaInvalid = String(input.dataset.key === field);
        }
        if (kind === 'refused') this.#events.onRefused();
        this.#enter(kind === 'refused' ? kind : 'stopped', message, 'bad');
        this.#part('sign-in').hidden = kind !== 'signed-out';
      },
    });
  }

  async remove() {
    this.state = 'removed';
    this.element.remove();
    this.#events.onRemove();
    await this.transfer.cancel();
    this.#events.onChange();
  }
}
