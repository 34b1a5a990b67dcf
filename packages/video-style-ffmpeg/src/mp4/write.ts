// ffmpeg writes an MP4's index last and then moves it to the front, which takes the whole file on disk.
// The pieces' own indexes already tell where every sample will be, so here the index comes first.
import { inMemory, spliced, wholeOf, type Slice, type StoredFile } from '../stored-file.js';
import { sum } from '../sum.js';
import { box, boxAt, findBox, int64s, uint32s } from './boxes.js';
import { samplesPath, type Mp4Track } from './read.js';

/** The samples of one track from one moment, which lie together in the file. */
interface Chunk extends Slice {
  moment: number;
  samples: number;
  /** Where it lies among the samples of all the tracks, in bytes. */
  offset: number;
}

/** Picture and sound take turns this often, so that a player never has to read far ahead. */
const chunkSeconds = 0.5;

/** The file's own clock is that of its sound. */
const movieTicksPerSecond = 48_000;

/** Version 1 of a box has times of 64 bits. Its first two are when it was made and changed. */
const wideHeader = (flags = 0) => Buffer.concat([uint32s([0x1_00_00_00 + flags]), int64s([0, 0])]);
const normalRate = 0x1_00_00;
const identityMatrix = uint32s([0x1_00_00, 0, 0, 0, 0x1_00_00, 0, 0, 0, 0x40_00_00_00]);

const table = (type: string, rows: number, content: Buffer) =>
  box(type, uint32s([0, rows]), content);

function chunksOf({ sizes, durations, start, ticksPerSecond, media }: Mp4Track): Chunk[] {
  const chunks: Chunk[] = [];
  let [time, bytes] = [start, 0];
  for (const [index, size] of sizes.entries()) {
    const moment = Math.floor(time / ticksPerSecond / chunkSeconds);
    let chunk = chunks.at(-1);
    if (chunk?.moment !== moment) {
      chunk = { moment, file: media, start: bytes, size: 0, samples: 0, offset: 0 };
      chunks.push(chunk);
    }
    chunk.size += size;
    chunk.samples += 1;
    bytes += size;
    time += durations[index] ?? 0;
  }
  return chunks;
}

/** Writes a value for each sample as a table of counts and values. */
function runTable(type: string, values: Uint32Array): Buffer {
  const rows = [];
  for (let start = 0, end = 1; start < values.length; end += 1) {
    if (values[end] === values[start]) continue;
    rows.push(end - start, values[start] ?? 0);
    start = end;
  }
  return table(type, rows.length / 2, uint32s(rows));
}

function sampleTables(track: Mp4Track, chunks: Chunk[], mediaStart: number): Buffer {
  const { kind, description, sizes, durations, delays, keyFrames } = track;
  const counts = chunks.flatMap(({ samples }, index) =>
    samples === chunks[index - 1]?.samples ? [] : [index + 1, samples, 1],
  );
  // This group says how many frames of sound a decoder needs before the one that it is to play.
  const preRoll = kind === 'sound' && findBox(description, `${samplesPath}/sgpd`);
  const allInGroup = [uint32s([0]), Buffer.from('roll'), uint32s([1, sizes.length, 1])];
  return box(
    'stbl',
    boxAt(description, `${samplesPath}/stsd`),
    runTable('stts', durations),
    ...(kind === 'picture'
      ? [table('stss', keyFrames.length, uint32s(keyFrames.map((index) => index + 1)))]
      : []),
    ...(delays.some(Boolean) ? [runTable('ctts', delays)] : []),
    table('stsc', counts.length / 3, uint32s(counts)),
    box('stsz', uint32s([0, 0, sizes.length]), uint32s(sizes)),
    table('co64', chunks.length, int64s(chunks.map(({ offset }) => mediaStart + offset))),
    ...(preRoll ? [preRoll, box('sbgp', ...allInGroup)] : []),
  );
}

/** When a track starts and how long it plays, by the file's clock. */
function spanOf({ kind, start, skip, durations, ticksPerSecond }: Mp4Track) {
  const ticks = (own: number) => Math.round((own * movieTicksPerSecond) / ticksPerSecond);
  // A sound's skip cuts off samples. A picture's only takes back the delay that all its frames have.
  const length = ticks(sum(durations) - (kind === 'sound' ? skip : 0));
  return { start: ticks(start), length, end: ticks(start) + length };
}

const endOf = (tracks: Mp4Track[]) => Math.max(...tracks.map((track) => spanOf(track).end));

function trackBox(track: Mp4Track, id: number, tables: Buffer): Buffer {
  const { description, ticksPerSecond, skip, durations } = track;
  const { start, length, end } = spanOf(track);
  const edits = [...(start > 0 ? [[start, -1]] : []), [length, skip]];
  const [isEnabledAndShown, undeterminedLanguage] = [3, 0x55_c4_00_00];
  // The last 60 bytes of a track's header have its volume, matrix and size.
  const appearance = boxAt(description, 'tkhd').subarray(-60);
  return box(
    'trak',
    box('tkhd', wideHeader(isEnabledAndShown), uint32s([id, 0]), int64s([end]), appearance),
    box(
      'edts',
      box(
        'elst',
        uint32s([0x1_00_00_00, edits.length]),
        ...edits.flatMap((edit) => [int64s(edit), uint32s([normalRate])]),
      ),
    ),
    box(
      'mdia',
      box(
        'mdhd',
        wideHeader(),
        uint32s([ticksPerSecond]),
        int64s([sum(durations)]),
        uint32s([undeterminedLanguage]),
      ),
      boxAt(description, 'mdia/hdlr'),
      box(
        'minf',
        findBox(description, 'mdia/minf/vmhd') ?? boxAt(description, 'mdia/minf/smhd'),
        boxAt(description, 'mdia/minf/dinf'),
        tables,
      ),
    ),
  );
}

function movieHeader(tracks: Mp4Track[]): Buffer {
  const [fullVolume, nextTrackId] = [0x1_00_00_00, tracks.length + 1];
  return box(
    'mvhd',
    wideHeader(),
    uint32s([movieTicksPerSecond]),
    int64s([endOf(tracks)]),
    uint32s([normalRate, fullVolume, 0, 0]),
    identityMatrix,
    uint32s([0, 0, 0, 0, 0, 0, nextTrackId]),
  );
}

export const secondsOf = (tracks: Mp4Track[]) => endOf(tracks) / movieTicksPerSecond;

/** Makes an MP4 file of some tracks, with its index at the front. Its samples stay where they are. */
export function mp4Of(tracks: Mp4Track[]): StoredFile {
  const chunked = tracks.map((track) => ({ track, chunks: chunksOf(track) }));
  const inTurn = chunked.flatMap(({ chunks }) => chunks).toSorted((a, b) => a.moment - b.moment);
  let mediaBytes = 0;
  for (const chunk of inTurn) {
    chunk.offset = mediaBytes;
    mediaBytes += chunk.size;
  }
  const headFor = (mediaStart: number) =>
    Buffer.concat([
      box('ftyp', Buffer.from('isom'), uint32s([512]), Buffer.from('isomiso2mp41')),
      box(
        'moov',
        movieHeader(tracks),
        ...chunked.map(({ track, chunks }, index) =>
          trackBox(track, index + 1, sampleTables(track, chunks, mediaStart)),
        ),
      ),
      // A size of 1 means that the real one follows in 64 bits.
      ...[uint32s([1]), Buffer.from('mdat'), int64s([16 + mediaBytes])],
    ]);
  // The index says where the samples start, which depends on its own length.
  return spliced([wholeOf(inMemory(headFor(headFor(0).length))), ...inTurn]);
}
