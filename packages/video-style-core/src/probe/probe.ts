import { messageOf, VideoStyleError, type ErrorCode } from '../errors.js';
import { formatBytes } from '../input/bytes.js';
import { quote } from '../input/text.js';
import { is3gp, isStillImage, unreadableFormat, type ByteSource } from './container.js';
import { isCutShort } from './cut-short.js';
import type { Video } from '../contracts/video.js';

export type Probed = Pick<
  Video,
  'type' | 'extension' | 'width' | 'height' | 'duration' | 'hasAudio'
>;

export const refusal = (code: ErrorCode, name: string, problem: string) =>
  new VideoStyleError(code, `${quote(name)} ${problem}.`);

const maxLeadInSeconds = 0.5;

function unsupported(name: string, format: string): VideoStyleError {
  const advice = 'Convert it with `ffmpeg -i INPUT -c:v libx264 -c:a aac OUTPUT.mp4`';
  return refusal('unsupported_format', name, `is ${format}, which is not supported. ${advice}`);
}

export function assertWithinLimit(name: string, size: number, limit: number): void {
  if (size <= limit) return;
  const problem = `is over the size limit of ${formatBytes(limit)} (VIDEO_STYLE_MAX_FILE_SIZE)`;
  throw refusal('too_large', name, problem);
}

async function readTracks(source: ByteSource, name: string, head: Buffer): Promise<Probed> {
  // Loaded on demand: most commands never probe, and it is large.
  const media = await import('mediabunny');
  // Its warnings would land in the middle of --json output.
  media.Logging.level = media.LogLevel.Silent;
  const containers = new Map<unknown, [type: string, extension: string]>([
    [media.MP4, is3gp(head) ? ['video/3gpp', '3gp'] : ['video/mp4', 'mp4']],
    [media.QTFF, ['video/quicktime', 'mov']],
    [media.WEBM, ['video/webm', 'webm']],
    [media.MATROSKA, ['video/x-matroska', 'mkv']],
    [media.MPEG_TS, ['video/mp2t', 'ts']],
  ]);
  const input = new media.Input({
    // A playlist would make it open other files.
    formats: media.ALL_FORMATS.filter((format) => format !== media.HLS),
    source: new media.CustomSource({
      getSize: () => source.size,
      read: (start, end) => source.read(start, end),
      prefetchProfile: 'fileSystem',
      handleUnhandledError: () => undefined,
    }),
  });
  try {
    if (!(await input.canRead())) throw refusal('not_a_video', name, 'is not a video');
    const container = containers.get(await input.getFormat());
    const track = await input.getPrimaryVideoTrack();
    const hasAudio = (await input.getAudioTracks()).length > 0;
    // In a transport stream the prober does not see the tracks whose codec it does not know.
    if (!track && container?.[1] === 'ts') {
      throw unsupported(name, 'MPEG-TS without H.264 or HEVC video');
    }
    if (!track || !container) {
      throw hasAudio
        ? refusal('audio_only', name, 'is audio only: it has no video track')
        : refusal('not_a_video', name, 'is not a video: it has no video track');
    }
    // Players count a short wait for the first frame. A longer one is a clock that starts late.
    const firstFrame = await track.getFirstTimestamp();
    const start = firstFrame > maxLeadInSeconds ? firstFrame : 0;
    const duration = Number(((await track.computeDuration()) - start).toFixed(3));
    const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
    if (
      !(duration > 0 && duration < Infinity) ||
      [width, height].some((side) => !(side >= 1 && side <= 65_535))
    ) {
      throw refusal('truncated_video', name, 'is damaged or cut short: it has no playable frames');
    }
    return { type: container[0], extension: container[1], width, height, duration, hasAudio };
  } finally {
    input.dispose();
  }
}

/** Reads what a video is, from a few parts of it, or says why it is not one that we can take. */
export async function probe(source: ByteSource, name: string): Promise<Probed> {
  if (source.size === 0) throw refusal('empty_file', name, 'is empty');
  const head = await source.read(0, Math.min(source.size, 4096));
  const format = unreadableFormat(head);
  if (format) throw unsupported(name, format);
  if (isStillImage(head)) throw refusal('not_a_video', name, 'is an image, not a video');
  if (await isCutShort(source, head)) {
    throw refusal('truncated_video', name, 'is cut short: it ends before its video does');
  }
  try {
    return await readTracks(source, name, head);
  } catch (error) {
    if (error instanceof VideoStyleError) throw error;
    throw refusal('truncated_video', name, `is damaged or cut short (${messageOf(error)})`);
  }
}
