// ffmpeg can write a WebM file's index and length only where it can seek, which takes the whole file on
// disk. So it streams the file twice: once to learn where the key frames lie, and once behind their index.
import {
  element,
  elementHeader,
  elementsIn,
  elementsOf,
  ids,
  uint,
  type Element,
} from './elements.js';

/** Where a player can start: a key frame's time in milliseconds, and the offset of its cluster. */
interface Cue {
  time: number;
  offset: number;
}

/** The picture is the first track. A block names its track as an element does its size. */
const pictureTrack = 1;
const keyFrameFlag = 0x80;
const nanosecondsPerTick = 1e6;

function* keyFrameTimes(cluster: Element): Generator<number> {
  let clusterTime = 0;
  for (const { id, content } of elementsIn(cluster.content)) {
    if (id === ids.timestamp) clusterTime = content.readUIntBE(0, content.length);
    const isPicture = id === ids.simpleBlock && content[0] === 0x80 + pictureTrack;
    if (isPicture && content.readUInt8(3) & keyFrameFlag)
      yield clusterTime + content.readInt16BE(1);
  }
}

function infoElement(seconds: number): Buffer {
  const [duration, app] = [Buffer.alloc(8), Buffer.from('video-style')];
  duration.writeDoubleBE(1000 * seconds);
  return element(ids.info, [
    element(ids.timestampScale, uint(nanosecondsPerTick)),
    element(ids.duration, duration),
    element(ids.muxingApp, app),
    element(ids.writingApp, app),
  ]);
}

const cuePoint = ({ time, offset }: Cue, clustersStart: number) =>
  element(ids.cuePoint, [
    element(ids.cueTime, uint(time)),
    element(ids.cueTrackPositions, [
      element(ids.cueTrack, uint(pictureTrack)),
      element(ids.cueClusterPosition, uint(clustersStart + offset)),
    ]),
  ]);

/** Puts a table of contents before some of a segment's children. */
function withSeekHead(children: Buffer[]): Buffer {
  function seekHead(position: number): Buffer {
    const seeks = children.map((child) => {
      const id = element(ids.seekId, child.subarray(0, 4));
      const seek = element(ids.seek, [id, element(ids.seekPosition, uint(position))]);
      position += child.length;
      return seek;
    });
    return element(ids.seekHead, seeks);
  }
  return Buffer.concat([seekHead(seekHead(0).length), ...children]);
}

/** Reads a WebM stream, and gives all that a file needs before its clusters, and the file's size. */
export async function planWebm(stream: AsyncIterable<Buffer>, seconds: number) {
  const kept = new Map<string, Buffer>();
  const cues: Cue[] = [];
  let clusterBytes = 0;
  for await (const found of elementsOf(stream)) {
    if (found.id === ids.cluster) {
      for (const time of keyFrameTimes(found)) cues.push({ time, offset: clusterBytes });
      clusterBytes += found.bytes.length;
    } else kept.set(found.id, found.bytes);
  }
  const [header, tracks] = [kept.get(ids.header), kept.get(ids.tracks)];
  if (!header || !tracks || cues.length === 0) throw new Error('ffmpeg wrote no WebM video.');

  const frontFor = (clustersStart: number) =>
    withSeekHead([
      infoElement(seconds),
      tracks,
      element(
        ids.cues,
        cues.map((cue) => cuePoint(cue, clustersStart)),
      ),
    ]);
  // The index says where the clusters start, which depends on its own length.
  const front = frontFor(frontFor(0).length);
  const segment = elementHeader(ids.segment, front.length + clusterBytes);
  const head = Buffer.concat([header, segment, front]);
  return { head, size: head.length + clusterBytes };
}

/** Gives the file that `planWebm` planned, from a second stream of the same video. */
export async function* webmOf(head: Buffer, stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield head;
  for await (const { id, bytes } of elementsOf(stream)) if (id === ids.cluster) yield bytes;
}
