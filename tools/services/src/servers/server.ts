import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerFolder } from './server-folder.js';
import { runAfterExit } from './watchdog.js';

/** A server on a loopback port. It is stopped when this process ends, if not before. */
export interface Server {
  /** Its address, with credentials if it has any. */
  readonly url: string;
  /** Stops the server for good, and removes its data unless the caller chose the folder. */
  stop(): Promise<void>;
  /** Shuts the server down, but keeps its data for `resume()`. */
  halt(): Promise<void>;
  /** Starts the server again after `halt()`, on the same port and data. */
  resume(): Promise<void>;
}

interface LaunchPlan {
  url: string;
  args: string[];
  isReady(log: string): boolean | Promise<boolean>;
}

interface ServerSpec {
  label: string;
  program: string;
  serverFolder: ServerFolder;
  stopSignal: 'SIGINT' | 'SIGTERM' | 'SIGKILL';
  /** Picks ports. It is called again if another process takes one of them first. */
  prepare(): Promise<LaunchPlan>;
}

const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 30_000;

/** Starts a server and waits up to two minutes for it. Rejects with the end of its log. */
export async function startServer(spec: ServerSpec): Promise<Server> {
  for (let attempt = 1; ; attempt++) {
    try {
      const server = createControls(spec, await spec.prepare());
      await server.resume();
      return server;
    } catch (error) {
      if (attempt < 3 && /address already in use/i.test(String(error))) continue;
      await spec.serverFolder.cleanUp();
      throw error;
    }
  }
}

function createControls(spec: ServerSpec, launch: LaunchPlan): Server {
  let terminate: (() => Promise<void>) | undefined;
  let lastStep = Promise.resolve();
  const serialized = (step: () => Promise<void>) => () => (lastStep = lastStep.then(step, step));
  const halt = async () => {
    await terminate?.();
    terminate = undefined;
  };
  return {
    url: launch.url,
    halt: serialized(halt),
    resume: serialized(async () => {
      terminate ??= await run(spec, launch);
    }),
    stop: serialized(async () => {
      await halt();
      await spec.serverFolder.cleanUp();
    }),
  };
}

/** Resolves once the server is ready, with the function that ends it. */
async function run({ label, program, serverFolder, stopSignal }: ServerSpec, launch: LaunchPlan) {
  const child = serverFolder.spawn(program, launch.args);
  await once(child, 'spawn');
  const cancelWatchdog = runAfterExit('kill -s "$1" "$2"', stopSignal.slice(3), String(child.pid));
  const exited = once(child, 'exit').then(cancelWatchdog);
  child.unref();

  const terminate = async () => {
    child.kill(stopSignal);
    const killTimer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    await exited;
    clearTimeout(killTimer);
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await launch.isReady(await serverFolder.log()))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await terminate();
      throw await serverFolder.failure(`${label} did not start:`);
    }
    await sleep(25);
  }
  return terminate;
}
