// Lets video-style's own apps read input and word their output by the same
// rules. It is no part of the public interface, so they ask for exactly their own version of core.
export { parseEnvironmentName } from './config/environment-name.js';
export { readDotenv, readPort, readVariable } from './config/environment.js';
export { findConfigFile } from './config/load.js';
export { isConnectionError, isUntrustedCertificate } from './database/connection-errors.js';
export { clockTime, describeCutChange } from './cuts/wording.js';
export { describeOutcome, type OutcomeLine } from './history/outcome-wording.js';
export { describeActor, describeEdit, describePruned, describeVideos } from './history/wording.js';
export { describeStyleChange } from './history/style-wording.js';
export { atMost, within } from './deadline.js';
export { codeOf, invalidInput } from './errors.js';
export { queuesOf, underWayAt } from './health/activity.js';
export { verdictOn } from './checks/verdict.js';
export { relativeTime, utcTime } from './input/duration.js';
export { parseSeconds } from './input/seconds.js';
export { parseConfig, parseInput } from './input/parse.js';
export { decodeText, plural, unquote } from './input/text.js';
export { labelOf } from './plugins/registry.js';
export { hideSecrets, rememberPasswords, secretMark } from './secrets.js';
export { isSound, summarizeVerification } from './verification/report.js';
export { credentialsOf, submissionsOf } from './video-style.js';
export type { Ticket } from './repositories/uploads/tickets.js';
export type { Sender } from './uploads/begin.js';
export type { OpenUpload } from './uploads/open-upload.js';
export { uploadReceiverOf, type UploadReceiver } from './uploads/uploads.js';
export { isTicket } from './uploads/tickets.js';
export { describeImported, describeImportEntry } from './imports/wording.js';
