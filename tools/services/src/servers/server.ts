import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Home } from './home.js';
import { afterOurExit } from './watchdog.js';

/** A server on a loopback port. It ends with this process at the latest. */
export interface Server {
  readonly url: string;
  /** Stops it for good, and removes its data unless that is durable. */
  stop(): Promise<void>;
  /** Shuts it down, but keeps its data for `resume()`. */
  halt(): Promise<void>;
  /** Starts it again after `halt()`, on the same port and data. */
  resume(): Promise<void>;
}

interface Launch {
  url: string;
  args: string[];
  isReady(log: string): boolean | Promise<boolean>;
}

interface Recipe {
  label: string;
  program: string;
  home: Home;
  stopSignal: 'SIGINT' | 'SIGTERM' | 'SIGKILL';
  /** Picks ports. Called again if another process takes one of them first. */
  prepare(): Promise<Launch>;
}

const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 30_000;

export async function startServer(recipe: Recipe): Promise<Server> {
  for (let attempt = 1; ; attempt++) {
    try {
      const server = control(recipe, await recipe.prepare());
      await server.resume();
      return server;
    } catch (error) {
      if (attempt < 3 && /address already in use/i.test(String(error))) continue;
      await recipe.home.release();
      throw error;
    }
  }
}

function control(recipe: Recipe, launch: Launch): Server {
  let terminate: (() => Promise<void>) | undefined;
  let lastStep = Promise.resolve();
  const inTurn = (step: () => Promise<void>) => () => (lastStep = lastStep.then(step, step));
  const halt = async () => {
    await terminate?.();
    terminate = undefined;
  };
  return {
    url: launch.url,
    halt: inTurn(halt),
    resume: inTurn(async () => {
      terminate ??= await run(recipe, launch);
    }),
    stop: inTurn(async () => {
      await halt();
      await recipe.home.release();
    }),
  };
}

/** Resolves once the server is ready, with the function that ends it. */
async function run({ label, program, home, stopSignal }: Recipe, launch: Launch) {
  const child = home.spawn(program, launch.args);
  await once(child, 'spawn');
  const cancelWatchdog = afterOurExit('kill -s "$1" "$2"', stopSignal.slice(3), String(child.pid));
  const exited = once(child, 'exit').then(cancelWatchdog);
  child.unref();

  const terminate = async () => {
    child.kill(stopSignal);
    const lastResort = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    await exited;
    clearTimeout(lastResort);
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await launch.isReady(await home.log()))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await terminate();
      throw await home.failure(`${label} did not start:`);
    }
    await sleep(25);
  }
  return terminate;
}
