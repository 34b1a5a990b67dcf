import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { chown, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Account } from '../account.js';
import { runAfterExit } from './watchdog.js';

/** A server's private folder, and the account that owns it and runs the server. */
export class ServerFolder {
  private readonly removals: (() => Promise<void>)[] = [];

  constructor(
    readonly folder: string,
    private readonly account?: Account,
  ) {}

  /** Creates a temporary folder, which `cleanUp()` removes. */
  static async temporary(name: string, account?: Account): Promise<ServerFolder> {
    const serverFolder = new ServerFolder(
      await mkdtemp(join(tmpdir(), `video-style-${name}-`)),
      account,
    );
    serverFolder.removeLater(serverFolder.folder);
    await serverFolder.chownToAccount(serverFolder.folder);
    return serverFolder;
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  /**
   * Returns the path by which the server opens a file here. Another account may lack access to the
   * parent folders, so the path starts at an inherited file descriptor and no permission must change.
   */
  serverPath(name: string): string {
    return this.account && process.platform === 'linux'
      ? `/proc/self/fd/3/${name}`
      : this.path(name);
  }

  /** Writes a file that only the server's account can read. */
  async write(name: string, text: string): Promise<void> {
    await writeFile(this.path(name), text, { mode: 0o600, flush: true });
    await this.chownToAccount(this.path(name));
  }

  /**
   * Starts a program with a fresh log. It is detached, so the terminal's Ctrl-C does not reach it.
   */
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

  /** Returns an error that holds the summary and the end of the server's log. */
  async failure(summary: string): Promise<Error> {
    const lastLines = (await this.log()).trimEnd().split('\n').slice(-15);
    return new Error([summary, ...lastLines].join('\n  '));
  }

  /** Schedules the paths for removal by `cleanUp()`, or else soon after this process ends. */
  removeLater(...paths: string[]): void {
    const cancelWatchdog = runAfterExit('sleep 3; rm -rf "$@"', ...paths);
    this.removals.push(async () => {
      for (const path of paths) await rm(path, { recursive: true, force: true, maxRetries: 3 });
      cancelWatchdog();
    });
  }

  async cleanUp(): Promise<void> {
    for (const remove of this.removals.splice(0)) await remove();
  }

  private async chownToAccount(path: string): Promise<void> {
    if (this.account) await chown(path, this.account.uid, this.account.gid);
  }
}
