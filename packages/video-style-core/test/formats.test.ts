import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { clip } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { setUp } from './support/system.js';

const bytesOf = async (options) => readFile(await clip(options));
const addBytes = ({ videos }, ...parts) =>
  videos.add({ stream: Readable.from(parts), name: 'upload' });

const containers = [
  ['MP4 with its index at the front', {}, 'video/mp4'],
  ['MP4 with its index at the end', { args: ['-movflags', '-faststart'] }, 'video/mp4'],
  ['fragmented MP4', { args: ['-g', '10', '-movflags', 'frag_keyframe+empty_moov'] }, 'video/mp4'],
  ['QuickTime', { format: 'mov' }, 'video/quicktime'],
  ['WebM', { format: 'webm' }, 'video/webm'],
  ['a live WebM recording', { format: 'webm', args: ['-live', '1'] }, 'video/webm'],
  ['Matroska', { format: 'mkv' }, 'video/x-matroska'],
  ['MPEG-TS', { args: ['-f', 'mpegts'] }, 'video/mp2t'],
  ['AVCHD', { args: ['-c:a', 'ac3', '-f', 'mpegts', '-mpegts_m2ts_mode', '1'] }, 'video/mp2t'],
];

describe.each(containers)('%s', (_, options, type) => {
  it('is taken whole, and refused when cut short', async () => {
    const { videoStyle, files, query } = await setUp();
    const bytes = await bytesOf(options);
    const within = (share) => Math.floor(bytes.length * share) | 1;
    for (const end of [601, within(0.3), within(0.5), within(0.9)]) {
      await expect(addBytes(videoStyle, bytes.subarray(0, end))).rejects.toMatchObject({
        code: 'truncated_video',
        message: expect.stringMatching(/^"upload" .*cut short/),
      });
    }
    expect([await files(), await query('select from video_style_video')]).toEqual([[], []]);

    const probed = {
      type,
      width: 160,
      height: 120,
      duration: expect.closeTo(1, 0.7),
      hasAudio: true,
    };
    expect(await addBytes(videoStyle, bytes)).toMatchObject(probed);
  });
});

describe('probing', () => {
  it('gives the size and length that a player shows', async () => {
    const { videoStyle } = await setUp();
    const rotated = await bytesOf({});
    const matrix = rotated.indexOf('tkhd') + 44;
    [0, 65_536, 0, -65_536, 0].forEach((value, index) =>
      rotated.writeInt32BE(value, matrix + 4 * index),
    );
    for (const [bytes, expected] of [
      [rotated, { width: 120, height: 160 }],
      [await bytesOf({ args: ['-vf', 'setsar=2'] }), { width: 320, height: 120 }],
      [
        await bytesOf({ audio: false, args: ['-frames:v', '1'] }),
        { duration: 0.04, hasAudio: false },
      ],
      [
        await bytesOf({ audio: false, format: 'mkv', args: ['-output_ts_offset', '0.2'] }),
        { duration: 1.2 },
      ],
      [
        await bytesOf({ audio: false, format: 'mkv', args: ['-output_ts_offset', '100'] }),
        { duration: 1 },
      ],
    ]) {
      expect(await addBytes(videoStyle, bytes)).toMatchObject(expected);
    }
  });

  it('forgives data after the end of a video', async () => {
    const { videoStyle } = await setUp();
    const trailer = Buffer.from('Written by a camera, after the video.');
    for (const [, options, type] of containers.filter(([, , type]) => type !== 'video/mp2t')) {
      expect(await addBytes(videoStyle, await bytesOf(options), trailer)).toMatchObject({ type });
    }
  });

  it('names the cause of a refusal, and leaves nothing behind', async () => {
    const { videoStyle, files, query } = await setUp();
    const coverArt = [
      '-vf',
      'trim=end_frame=1',
      '-c:v',
      'png',
      '-pix_fmt',
      'rgb24',
      '-disposition:v',
      'attached_pic',
    ];
    for (const [bytes, code, words] of [
      [Buffer.alloc(0), 'empty_file', 'is empty'],
      [Buffer.from('<html>Not found</html>'), 'not_a_video', 'not a video'],
      [await bytesOf({ video: false }), 'audio_only', 'audio only'],
      [await bytesOf({ args: coverArt }), 'audio_only', 'audio only'],
      [
        await bytesOf({ args: ['-c:v', 'mpeg4', '-f', 'avi'] }),
        'unsupported_format',
        'AVI.*ffmpeg -i.*video-style-ffmpeg',
      ],
      [
        await bytesOf({ args: ['-c:v', 'mpeg2video', '-c:a', 'pcm_s16le', '-f', 'mxf'] }),
        'unsupported_format',
        'MXF',
      ],
      [
        await bytesOf({ args: ['-c:v', 'mpeg2video', '-f', 'mpegts'] }),
        'unsupported_format',
        'MPEG-TS',
      ],
    ]) {
      await expect(addBytes(videoStyle, bytes)).rejects.toMatchObject({
        code,
        message: expect.stringMatching(`^"upload" .*${words}`),
      });
    }
    expect([await files(), await query('select from video_style_video')]).toEqual([[], []]);
  });
});
