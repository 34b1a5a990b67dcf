import { linkSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newId } from './library.js';

export interface CachedReply {
  file: string;
  size: number;
  type: string;
}

/** Keeps whatever was once delivered until it is purged, whatever happens to the library. */
export class Cdn {
  readonly #entries = new Map<string, CachedReply>();
  readonly #dir: string;

  constructor(dir: string) {
    this.#dir = join(dir, 'cdn');
    rmSync(this.#dir, { recursive: true, force: true });
    mkdirSync(this.#dir);
  }

  get(url: string): CachedReply | undefined {
    return this.#entries.get(url);
  }

  /** Caches bytes, or the file at a path. A hard link outlives the file, and copies nothing. */
  put(url: string, type: string, content: Buffer | string): CachedReply {
    const cached = this.get(url);
    if (cached) return cached;
    const file = join(this.#dir, newId());
    if (typeof content === 'string') linkSync(content, file);
    else writeFileSync(file, content);
    const entry = { file, type, size: statSync(file).size };
    this.#entries.set(url, entry);
    return entry;
  }

  /** Purges one exact URL or, if it ends with `*`, every URL that starts with it. */
  purge(pattern: string): void {
    const prefix = pattern.endsWith('*') ? pattern.slice(0, -1) : undefined;
    for (const [url, { file }] of this.#entries) {
      if (prefix === undefined ? url !== pattern : !url.startsWith(prefix)) continue;
      this.#entries.delete(url);
      rmSync(file);
    }
  }
}
