import assert from 'node:assert/strict';
import type { Plugin } from '../contracts/plugin.js';
import { createRegistry, type Registry } from '../plugins/registry.js';
import type { AssetRepository, RetryResetHandler } from '../contracts/handler.js';

const refuse = () => Promise.reject(new Error('The shared table needs sharedTableHarness'));

const noRepository = (): AssetRepository => ({
  supports: [],
  countScheduled: refuse,
  makeDueNow: refuse,
  makeDueNowAndFollow: refuse,
});

/** What a plugin registers, checked as at start-up, with no database behind it. */
export const registryOf = (plugin: Plugin): Registry => createRegistry([plugin], noRepository);

export function firstHandler({ handlers }: Registry): RetryResetHandler {
  const [handler] = handlers.values();
  return handler ?? assert.fail('The plugin registers no retry-reset handler');
}

/** The handler that a plugin registers, for a harness of one that has its own table. */
export function handlerOf(plugin: Plugin): RetryResetHandler {
  return firstHandler(registryOf(plugin));
}
