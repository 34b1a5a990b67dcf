export type { ActiveFault } from 'video-style-emulator-kit';
export type { AssetSummary, EmulatorOptions, MuxEmulator } from './emulator.js';
export { startMuxEmulator } from './emulator.js';
export type { Fault, Operation } from './faults.js';
export { likeliest, opposite, type Unconfirmed } from './unconfirmed.js';
export type { Webhook } from './webhooks.js';
