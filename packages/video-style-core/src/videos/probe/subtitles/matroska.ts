// Matroska and WebM keep each cue as a block among the pictures, so every cluster must be walked.
import { maxParts, type ByteSource } from '../../../lib/byte-source.js';
import { Damaged } from '../damaged.js';
import {
  childrenOf,
  ids,
  numberIn,
  readChild,
  trackOfBlock,
  type Element,
  type Span,
} from '../matroska-elements.js';
import { lengthOfNumber } from '../matroska.js';
import { maxTextBytes, maxTracks, type SubtitleTrack } from './track.js';

const subtitleType = 0x11;

/** An event of SubStation Alpha has eight fields before its text, and codes of its own. */
const textOfEvent = (event: string) =>
  event.split(',').slice(8).join(',').replace(/\\N/gi, '\n').replaceAll('\\h', ' ');

/** WebM puts a line with the cue's name and one with its settings before the text. */
const textOfWebmCue = (cue: string) => cue.split('\n').slice(2).join('\n');

/** For each codec that is text, the function that takes the text from a block. */
const textReaders = new Map<string, (block: string) => string>([
  ['S_TEXT/UTF8', String],
  ['S_TEXT/ASCII', String],
  ['S_TEXT/WEBVTT', String],
  ['S_TEXT/ASS', textOfEvent],
  ['S_TEXT/SSA', textOfEvent],
  ['D_WEBVTT/SUBTITLES', textOfWebmCue],
  ['D_WEBVTT/CAPTIONS', textOfWebmCue],
]);

async function readEntry(source: ByteSource, entry: Element) {
  const child = (id: string) => readChild(source, entry, id);
  const text = async (id: string) => (await child(id))?.toString().replaceAll('\0', '');
  if (numberIn(await child(ids.trackType)) !== subtitleType) return undefined;
  const codec = (await text(ids.codecId)) ?? '';
  const isCompressed = (await child(ids.contentEncodings)) !== undefined;
  const textOf = isCompressed ? undefined : textReaders.get(codec);
  const track: SubtitleTrack = {
    // English is the format's default, which writers therefore leave out.
    language: (await text(ids.languageTag)) ?? (await text(ids.language)) ?? 'eng',
    describesSounds: codec.endsWith('CAPTIONS') || numberIn(await child(ids.hearingImpaired)) === 1,
    cues: textOf && [],
  };
  return { number: numberIn(await child(ids.trackNumber)), track, textOf };
}

/** Gives the elements in the segment and in its clusters, whether or not those state their size. */
async function* elementsOf(source: ByteSource, parent: Span, depth = 0): AsyncGenerator<Element> {
  for await (const element of childrenOf(source, parent)) {
    const isContainer = [ids.segment, ids.tracks, ids.cluster].includes(element.id);
    if (isContainer && depth < 2) yield* elementsOf(source, element, depth + 1);
    else yield element;
  }
}

export async function subtitlesOfMatroska(source: ByteSource): Promise<SubtitleTrack[]> {
  const entries = new Map<number, NonNullable<Awaited<ReturnType<typeof readEntry>>>>();
  const room = { cues: maxParts, bytes: maxTextBytes };
  const clock = { secondsPerTick: 0.001, clusterTicks: 0 };

  async function addCue(group: Element) {
    for await (const { id, contentStart, end } of childrenOf(source, group)) {
      if (id !== ids.block) continue;
      const header = await source.read(contentStart, contentStart + 11);
      const { track, textOf } = entries.get(trackOfBlock(header)) ?? {};
      if (!textOf) return;
      room.cues -= 1;
      room.bytes -= end - contentStart;
      if (room.cues < 0 || room.bytes < 0) throw new Damaged('It has too many subtitles.');
      // The track's number is followed by two bytes of time and one of flags.
      const timeAt = lengthOfNumber(header.readUInt8(0));
      const start = (clock.clusterTicks + header.readInt16BE(timeAt)) * clock.secondsPerTick;
      const text = textOf((await source.read(contentStart + timeAt + 3, end)).toString());
      const ticks = numberIn(await readChild(source, group, ids.blockDuration)) || 0;
      track?.cues?.push({ start, end: start + ticks * clock.secondsPerTick, text });
    }
  }

  for await (const element of elementsOf(source, { contentStart: 0, end: source.size })) {
    const { id, contentStart, end } = element;
    if (id === ids.info) {
      const nanoseconds = numberIn(await readChild(source, element, ids.timestampScale));
      clock.secondsPerTick = (nanoseconds || 1e6) / 1e9;
    } else if (id === ids.trackEntry) {
      const entry = await readEntry(source, element);
      if (entry) entries.set(entry.number, entry);
      if (entries.size > maxTracks) throw new Damaged('It has too many subtitles.');
    } else if (id === ids.timestamp) {
      if (![...entries.values()].some(({ textOf }) => textOf)) break;
      const ticks = await source.read(contentStart, Math.min(end, contentStart + 8));
      clock.clusterTicks = numberIn(ticks) || 0;
    } else if (id === ids.blockGroup) await addCue(element);
  }
  return [...entries.values()].map(({ track }) => track);
}
