export { startImageKitEmulator } from './emulator.js';
export type { EmulatorOptions, ImageKitEmulator } from './emulator.js';
export type { ActiveFault } from 'video-style-emulator-kit';
export type { Fault, Operation, UploadedFile } from './faults.js';
export type { LoggedRequest } from './handle.js';
