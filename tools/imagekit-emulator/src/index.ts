export { startImageKitEmulator } from './emulator.js';
export type { EmulatorOptions, ImageKitEmulator } from './emulator.js';
export type { ActiveFault, Fault, Operation, UploadedFile } from './faults.js';
export type { LoggedRequest } from './handle.js';
