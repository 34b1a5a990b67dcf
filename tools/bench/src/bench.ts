import { cpus, totalmem } from 'node:os';
import { adoptFiles } from './cases/adopt.js';
import { cliStart } from './cases/cli.js';
import { deliver, deliverMany, outage } from './cases/deliver.js';
import { disk } from './cases/disk.js';
import { encode } from './cases/ffmpeg.js';
import { millionVideos } from './cases/filters.js';
import { firstSync } from './cases/first-sync.js';
import { importRows } from './cases/import.js';
import { openUploads } from './cases/open-uploads.js';
import { inputs } from './cases/inputs.js';
import { piecesByLength } from './cases/pieces-length.js';
import { piecesOfLadder, piecesOfMp4 } from './cases/pieces.js';
import { millionAssets } from './cases/reading.js';
import { reset } from './cases/reset.js';
import { segments } from './cases/segments.js';
import { tenMillion } from './cases/ten-million.js';
import { moreWorkers, newVideo, throughput } from './cases/throughput.js';
import { muxUpload, upload } from './cases/upload.js';
import { openLab } from './lab.js';

const cases = {
  reset,
  throughput,
  'more-workers': moreWorkers,
  'new-video': newVideo,
  'first-sync': firstSync,
  'million-assets': millionAssets,
  'million-videos': millionVideos,
  'ten-million': tenMillion,
  disk,
  upload,
  'mux-upload': muxUpload,
  'open-uploads': openUploads,
  deliver,
  'deliver-many': deliverMany,
  segments,
  outage,
  cli: cliStart,
  ffmpeg: encode,
  'pieces-mp4': piecesOfMp4,
  'pieces-hls': piecesOfLadder,
  'pieces-length': piecesByLength,
  import: importRows,
  inputs,
  adopt: adoptFiles,
};

const wanted = process.argv.slice(2);
if (wanted.some((name) => !Object.hasOwn(cases, name))) {
  console.error(`Usage: npm run bench [${Object.keys(cases).join('] [')}]`);
  process.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? ''}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB, Node ${process.version}`,
);
for (const [name, measure] of Object.entries(cases)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(name);
  const lab = await openLab();
  await measure(lab).finally(() => lab.close());
}
