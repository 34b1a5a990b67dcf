import { failureOf, isSameFile } from './upload-server.js';

/** A person's earlier uploads with one form, and the notice that lists the unfinished ones. */
export class EarlierUploads {
  #all = [];
  #shownIds = '';
  #notice;
  #server;
  #replaces;

  constructor(notice, server, replaces) {
    this.#notice = notice;
    this.#server = server;
    this.#replaces = replaces;
  }

  /** While the server does not answer, the last list stands. Sending a file then says what is wrong. */
  async load() {
    const all = await this.#server.list().catch(() => this.#all);
    // An earlier cut may be meant to replace the video once more, so a finished one does not count.
    this.#all = all.filter(({ replace, naming, videoId }) =>
      this.#replaces ? replace && naming.ref === this.#replaces && !videoId : !replace,
    );
  }

  find(key) {
    const same = this.#all.filter(({ fileKey }) => isSameFile(fileKey, key));
    return same.find(({ videoId }) => !videoId) ?? same[0];
  }

  /** Lists the unfinished uploads, apart from those of the files with these keys. */
  show(keys) {
    const unfinished = this.#all
      .filter(({ fileKey, videoId }) => !videoId && !keys.some((key) => isSameFile(fileKey, key)))
      .toSorted((one, other) => one.name.localeCompare(other.name));
    const ids = unfinished.map(({ id }) => id).join();
    if (ids === this.#shownIds) return;
    this.#shownIds = ids;
    this.#notice.hidden = unfinished.length === 0;
    this.#notice.querySelector('ul').replaceChildren(...unfinished.map((one) => this.#item(one)));
  }

  #item({ id, name, size, received, naming, replace }) {
    const item = this.#notice.querySelector('template').content.firstElementChild.cloneNode(true);
    const [details, button] = [item.querySelector('span'), item.querySelector('button')];
    const sent = `${Math.floor((received / size) * 100)}% sent`;
    item.querySelector('strong').textContent = name;
    details.textContent = [!replace && naming.ref, naming.title, sent].filter(Boolean).join(', ');
    button.ariaLabel = `Discard ${name}`;
    button.addEventListener('click', async () => {
      try {
        if (!(await this.#server.cancel(id))) {
          details.textContent = 'It was too late to discard: the video had been stored.';
          return;
        }
        this.#all = this.#all.filter((one) => one.id !== id);
        item.remove();
        this.#notice.hidden = !this.#notice.querySelector('li');
        this.#notice.closest('form').querySelector('[type=file]').focus();
      } catch (error) {
        details.textContent = `It could not be discarded. ${failureOf(error).message}`;
      }
    });
    return item;
  }
}
