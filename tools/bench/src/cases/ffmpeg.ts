import { createReadStream } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createVideoStyle, type StyleOptions } from 'video-style-core';
import { ffmpeg } from 'video-style-ffmpeg';
import { ensureProgram } from 'video-style-services';
import { runCronOnce } from 'video-style-worker';
import { environment } from '../in-process.js';
import { run, type Lab } from '../lab.js';
import { expectCount, medians, ms, report, timed, times } from '../measure.js';

const clip = 'original.mp4';

const makeClip = (
  seconds: number,
) => `-f lavfi -i testsrc2=size=1280x720:rate=30 -f lavfi -i sine=r=48000
  -t ${seconds} -c:v libx264 -preset ultrafast -pix_fmt yuv420p -c:a aac -ac 2 ${clip}`;

// These are the encoders' settings that the plugin uses at its default quality.
const h264 = '-c:v libx264 -crf 23 -preset fast';
const vp9 = '-c:v libvpx-vp9 -crf 32 -b:v 0 -cpu-used 4 -row-mt 1';

/** Each style, and one command that makes the same files. VP9 is slow, so its clip is shorter. */
const jobs: Record<string, { seconds: number; style: StyleOptions; command: string }> = {
  'Two codecs and a poster': {
    seconds: 5,
    style: { height: 360, codecs: ['vp9', 'h264'], poster: true },
    command: `-filter_complex [0:v]scale=-2:360,split=3[a][b][c]
      -map [a] -map 0:a ${vp9} -g 120 -c:a libopus -cues_to_front 1 vp9.webm
      -map [b] -map 0:a ${h264} -g 120 -c:a aac -movflags +faststart h264.mp4
      -map [c] -frames:v 1 -q:v 3 poster.jpg`,
  },
  'An HLS ladder of three, and an MP4': {
    seconds: 12,
    style: { hls: { ladder: [360, 480, 720] }, poster: false },
    command: `-filter_complex [0:v]split=3[a][b][top];[a]scale=-2:360[low];[b]scale=-2:480[middle]
      -map [low] -map [middle] -map [top] -map 0:a ${h264} -g 120 -sc_threshold 0 -c:a aac
      -flags +global_header -f tee ${[
        ...[360, 480, 720].map(
          (height, index) =>
            `[select=\\'v:${index},a\\':f=hls:hls_time=4:hls_playlist_type=vod:hls_segment_type=fmp4:hls_fmp4_init_filename=${height}p-init.mp4]${height}p.m3u8`,
        ),
        `[select=\\'v:2,a\\':movflags=+faststart]h264.mp4`,
      ].join('|')}`,
  },
};

/** Returns the time of the attempt that makes a style's files, from its claim until it is saved. */
async function timeAttempt(lab: Lab, path: string, style: StyleOptions): Promise<number> {
  const videoStyle = createVideoStyle({
    databaseUrl: (await lab.database()).url,
    storageDir: await mkdtemp('storage-'),
    environment,
    autoRecover: true,
    plugins: [ffmpeg({ path })],
    styles: { default: style },
  });
  await videoStyle.videos.add({ stream: createReadStream(clip), name: clip });
  let time = NaN;
  const { attempts } = await runCronOnce(videoStyle, {
    onAttempt: ({ durationMs }) => (time = durationMs),
  });
  await videoStyle.close();
  expectCount('Synced', attempts.synced, 1);
  return time;
}

/** Measures the ffmpeg plugin beside one hand-written command for the same outputs. */
export async function encode(lab: Lab): Promise<void> {
  const path = await ensureProgram('ffmpeg');
  const runFfmpeg = (command: string) => run(path, ['-y', '-v', 'error', ...command.split(/\s+/)]);
  for (const [name, { seconds, style, command }] of Object.entries(jobs)) {
    await runFfmpeg(makeClip(seconds));
    const time = await medians(9, {
      ours: () => timeAttempt(lab, path, style),
      byHand: () => timed(() => runFfmpeg(`-i ${clip} ${command}`)),
    });
    report(
      `${name}, of ${seconds} s: ${ms(time.ours)}, ${times(time.ours / time.byHand)} the ${ms(time.byHand)} of one command`,
      time.ours <= 1.1 * time.byHand,
    );
  }
}
