// Lets video-style's own packages read input and word their output by the same rules. It is no
// part of the public interface.
export { readPort, readVariable } from './config/environment.js';
export { within } from './deadline.js';
export { invalidInput } from './errors.js';
export { labelOf } from './plugins/registry.js';
export { formatBytes } from './input/bytes.js';
export { formatDuration } from './input/duration.js';
export { decodeText, plural, unquote } from './input/text.js';
