// Lets video-style's own packages read input and word their output by the same rules. It is no
// part of the public interface.
export { readVariable } from './config/environment.js';
export { formatBytes } from './input/bytes.js';
export { formatDuration } from './input/duration.js';
export { decodeText, plural, unquote } from './input/text.js';
