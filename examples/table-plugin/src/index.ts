export { mirror } from './mirror.js';
export { transcripts, transcriptTable } from './transcripts.js';
