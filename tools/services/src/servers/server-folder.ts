import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { chown, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Account } from '../account.js';
import { afterOurExit } from './watchdog.js';

/** A server's private folder, and the account that owns it and runs the server. */
export class Home {
  private readonly removals: (() => Promise<void>)[] = [];

  constructor(
    readonly folder: string,
    private readonly account?: Account,
  ) {}

  /** A home that is removed once the server is done with it. */
  static async temporary(name: string, account?: Account): Promise<Home> {
    const home = new Home(await mkdtemp(join(tmpdir(), `video-style-${name}-`)), account);
    home.removeLater(home.folder);
    await home.handOver(home.folder);
    return home;
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /**
   * How the server reaches a file here. Another account may be shut out of the folder's parents,
   * so it enters by a descriptor that it inherits, and no permission has to change.
   */
  serverPath(name: string): string {
    return this.account && process.platform === 'linux'
      ? `/proc/self/fd/3/${name}`
      : this.path(name);
  }

  async write(name: string, text: string): Promise<void> {
    await writeFile(this.path(name), text, { mode: 0o600, flush: true });
    await this.handOver(this.path(name));
  }

  /** Starts a program with a fresh log, in its own session, which the terminal's Ctrl-C misses. */
  spawn(program: string, args: string[]): ChildProcess {
    const log = openSync(this.path('server.log'), 'w');
    const folder = openSync(this.folder, 'r');
    try {
      return spawn(program, args, {
        ...this.account,
        cwd: this.account ? '/' : this.folder,
        // Variables such as PGDATA or AWS_ACCESS_KEY_ID would reconfigure the server.
        env: { PATH: process.env.PATH, HOME: this.serverPath(''), LC_ALL: 'C' },
        stdio: ['ignore', log, log, folder],
        detached: true,
      });
    } finally {
      closeSync(log);
      closeSync(folder);
    }
  }

  log(): Promise<string> {
    return readFile(this.path('server.log'), 'utf8');
  }

  async failure(summary: string): Promise<Error> {
    const lastLines = (await this.log()).trimEnd().split('\n').slice(-15);
    return new Error([summary, ...lastLines].join('\n  '));
  }

  /** Has the paths removed by `release()`, or else soon after this process ends. */
  removeLater(...paths: string[]): void {
    const cancelWatchdog = afterOurExit('sleep 3; rm -rf "$@"', ...paths);
    this.removals.push(async () => {
      for (const path of paths) await rm(path, { recursive: true, force: true, maxRetries: 3 });
      cancelWatchdog();
    });
  }

  async release(): Promise<void> {
    for (const remove of this.removals.splice(0)) await remove();
  }

  private async handOver(path: string): Promise<void> {
    if (this.account) await chown(path, this.account.uid, this.account.gid);
  }
}
