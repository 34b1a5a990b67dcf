import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { StyleOptions } from 'video-style-core';
import { deploy, runFfmpeg } from '../encoding.js';
import { run, type Lab } from '../lab.js';
import { expectCount, ms, report, timed, times, until } from '../measure.js';

const original = 'original.mp4';
const pieces = 8;
/** Each piece is this many seconds long. The default of 120 would take the benchmark two hours. */
const pieceSeconds = Number(process.env.BENCH_PIECE_SECONDS ?? 12);

/** The original has colour tags and a key frame every two seconds, as a camera's file has. */
const makeOriginal = (seconds: number, name: string) =>
  `-f lavfi -i testsrc2=size=1280x720:rate=30 -f lavfi -i sine=r=48000 -t ${seconds}
  -c:v libx264 -preset ultrafast -g 60 -pix_fmt yuv420p -colorspace bt709 -color_range tv -c:a aac -ac 2 ${name}`;

// These are the encoder's settings that the plugin uses at its default quality.
const h264 = '-c:v libx264 -crf 23 -preset fast -g 120 -c:a aac';

interface Job {
  style: StyleOptions;
  /** One command that makes the same files in the folder `hand`. */
  command: string;
}

const mp4: Job = {
  style: { poster: false },
  command: `${h264} -movflags +faststart hand/h264.mp4`,
};

const ladder: Job = {
  style: { hls: { ladder: [360, 480, 720] }, poster: false },
  command: `-filter_complex [0:v]split=3[a][b][top];[a]scale=-2:360[low];[b]scale=-2:480[middle]
    -map [low] -map [middle] -map [top] -map 0:a ${h264} -sc_threshold 0
    -flags +global_header -f tee ${[
      ...[360, 480, 720].map(
        (height, index) =>
          `[select=\\'v:${index},a\\':f=hls:hls_time=4:hls_playlist_type=vod:hls_segment_type=fmp4:hls_fmp4_init_filename=${height}p-init.mp4]hand/${height}p.m3u8`,
      ),
      `[select=\\'v:2,a\\':movflags=+faststart]hand/h264.mp4`,
    ].join('|')}`,
};

/** Returns the CPU time of some processes themselves, and that of their ended children. */
async function cpuMs(pids: (number | undefined)[]) {
  const spent = { own: 0, children: 0 };
  for (const pid of pids) {
    const fields =
      (await readFile(`/proc/${pid ?? 0}/stat`, 'utf8')).split(') ')[1]?.split(' ') ?? [];
    const userAndSystem = (first: number) =>
      10 * (Number(fields[first]) + Number(fields[first + 1]));
    spent.own += userAndSystem(11);
    spent.children += userAndSystem(13);
  }
  return spent;
}

/** Returns the paths of the files that were made in a folder. */
async function madeIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true });
  return names
    .filter((name) => /\.(mp4|m4s)$/.test(name) && !name.includes('original'))
    .map((name) => join(folder, name));
}

async function measureFiles(folder: string) {
  const paths = await madeIn(folder);
  const sizes = await Promise.all(paths.map(async (path) => (await stat(path)).size));
  const file = paths.find((path) => path.endsWith('h264.mp4')) ?? '';
  const { stderr } = await runFfmpeg(`-i ${file} -i ${original} -lavfi ssim -an -f null -`);
  return { bytes: sizes.reduce((a, b) => a + b), ssim: Number(/All:([\d.]+)/.exec(stderr)?.[1]) };
}

/** Times a video from being added until it is synced, with a worker on each of these cores. */
async function timeWorkers(lab: Lab, style: StyleOptions, cores: number[]) {
  const { videoStyle, storageDir, reports, startWorker, add, isSynced } = await deploy(
    lab,
    style,
    pieceSeconds,
  );
  const workers = await Promise.all(cores.map((core) => startWorker(core)));
  const spent = () => cpuMs(workers.map(({ child }) => child.pid));
  const { id } = await add(original);
  const before = await spent();
  const time = await timed(() => until(() => isSynced(id), 7_200_000));
  const after = await spent();
  const ownCpu = after.own - before.own;
  const cpu = ownCpu + after.children - before.children;
  await Promise.all([videoStyle.close(), ...workers.map(({ stop }) => stop())]);
  // The other steps are the planning, the sound and the joining.
  expectCount('Pieces', reports.length - 3, pieces);
  return { time, cpu, ownCpu, storageDir, steps: reports.map(({ durationMs }) => durationMs) };
}

async function timeCommand(command: string) {
  const before = await cpuMs([process.pid]);
  const time = await timed(() => runFfmpeg(`-i ${original} ${command}`, '0'));
  return { time, cpu: (await cpuMs([process.pid])).children - before.children };
}

async function compare(lab: Lab, { style, command }: Job): Promise<void> {
  await runFfmpeg(makeOriginal(pieces * pieceSeconds, original));
  await run('mkdir', ['hand']);
  // The command runs before and after the worker, so that a drift of the machine's speed cancels out.
  const before = await timeCommand(command);
  const one = await timeWorkers(lab, style, [0]);
  const after = await timeCommand(command);
  const [byHand, handCpu] = [(before.time + after.time) / 2, (before.cpu + after.cpu) / 2];
  const two = await timeWorkers(lab, style, [0, 1]);
  const [ours, theirs] = [await measureFiles(one.storageDir), await measureFiles('hand')];

  report(
    `One worker: ${ms(one.time)}, ${times(one.time / byHand)} the ${ms(byHand)} of one command`,
    one.time <= 1.15 * byHand,
  );
  report(
    `Its CPU time: ${ms(one.cpu)}, ${times(one.cpu / handCpu)} the command's ${ms(handCpu)}. The worker itself takes ${ms(one.ownCpu)}, and ffmpeg the rest`,
  );
  const [planning = 0, sound = 0, ...rest] = one.steps;
  const joining = rest.pop() ?? 0;
  const picture = rest.reduce((a, b) => a + b);
  report(
    `Its steps: planning ${ms(planning)}, sound ${ms(sound)}, ${pieces} pieces ${ms(picture)}, joining ${ms(joining)}, in between ${ms(one.time - planning - sound - picture - joining)}`,
  );
  report(
    `Two workers: ${ms(two.time)}, ${times(one.time / two.time)} as fast as one, in ${ms(two.cpu)} of CPU time`,
    one.time >= 1.7 * two.time,
  );
  report(
    `Size: ${times(ours.bytes / theirs.bytes)} the command's, at an SSIM of ${ours.ssim.toFixed(4)} beside ${theirs.ssim.toFixed(4)}`,
    ours.bytes <= 1.05 * theirs.bytes && ours.ssim >= theirs.ssim - 0.001,
  );
}

/** Counts the pieces that a short video waits for, and those that a kill and a deploy lose. */
async function interrupt(lab: Lab, { style }: Job): Promise<void> {
  const { videoStyle, reports, startWorker, add, isSynced } = await deploy(
    lab,
    style,
    pieceSeconds,
  );
  await runFfmpeg(makeOriginal(1, 'short.mp4'));
  const impatient = {
    VIDEO_STYLE_LEASE: '3s',
    VIDEO_STYLE_CRON_INTERVAL: '1s',
    VIDEO_STYLE_SHUTDOWN_GRACE: '0s',
  };
  const stepsDone = () =>
    reports.filter(({ piece, outcome }) => piece && outcome === 'processing').length;
  const asset = async () => (await videoStyle.assets.list({ video: long.id })).assets[0];
  // The sound and the joining count as steps too.
  const progress = async () => ((await asset())?.progress ?? 0) * (pieces + 2);
  const isInMidPiece = async () => stepsDone() > 0 && (await progress()) > stepsDone() + 0.1;

  const killed = await startWorker(0, impatient);
  const long = await add(original);
  await until(isInMidPiece);
  const before = stepsDone();
  const short = await add('short.mp4');
  await until(() => isSynced(short.id));
  const waited = stepsDone() - before;
  report(`Pieces that a short video added behind it waits for: ${waited}`, waited <= 1);

  await until(isInMidPiece);
  const [atKill, doneAtKill] = [await progress(), stepsDone()];
  await killed.stop();
  const replaced = await startWorker(0, impatient);
  // The new worker may make other pieces before the old one's lease runs out.
  const isAtRest = async () => Math.abs((await progress()) - stepsDone()) < 0.01;
  await until(async () => (await asset())?.scheduled === true && (await isAtRest()));
  const lostToKill = atKill + stepsDone() - doneAtKill - (await progress());
  await videoStyle.retries.makeDueNow();

  await until(isInMidPiece);
  const atDeploy = await progress();
  replaced.child.kill('SIGTERM');
  const stopped = until(() => reports.some(({ outcome }) => outcome === 'returned'));
  await stopped.then(() => replaced.stop());
  const lostToDeploy = atDeploy - (await progress());
  await videoStyle.close();
  report(
    `Pieces lost to a kill: ${lostToKill.toFixed(2)}, and to a deploy: ${lostToDeploy.toFixed(2)}`,
    Math.max(lostToKill, lostToDeploy) <= 1,
  );
}

/** Measures an MP4 that is encoded in pieces beside one hand-written command, and interrupts another. */
export async function piecesOfMp4(lab: Lab): Promise<void> {
  await compare(lab, mp4);
  await interrupt(lab, mp4);
}

/** Measures an HLS ladder of three with its MP4 in the same way. */
export const piecesOfLadder = (lab: Lab) => compare(lab, ladder);
