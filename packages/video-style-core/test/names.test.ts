import { copyFile, mkdir, symlink, writeFile } from 'node:fs/promises';
import { clip, tempDir } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { badInput, setUp } from './support/system.js';

describe('a folder', () => {
  it.runIf(process.platform === 'linux')('is added though its names are not UTF-8', async () => {
    const { videoStyle } = await setUp();
    const root = await tempDir();
    await mkdir(Buffer.from(`${root}/été`, 'latin1'));
    await copyFile(await clip(), Buffer.from(`${root}/été/café.mp4`, 'latin1'));
    expect(await videoStyle.videos.addAll([root])).toMatchObject({
      videos: [{ name: 'caf\uFFFD.mp4' }],
      skipped: [],
      failed: [],
    });
  });

  it('has no video skipped as something else', async () => {
    const { videoStyle } = await setUp();
    const root = await tempDir();
    const mxf = await clip({ args: ['-c:v', 'mpeg2video', '-c:a', 'pcm_s16le', '-f', 'mxf'] });
    await copyFile(mxf, `${root}/a.mxf`);
    await symlink(`${root}/unplugged/b.mp4`, `${root}/b.mp4`);
    await writeFile(`${root}/c.R3D`, 'Raw frames of a cinema camera');
    await writeFile(`${root}/d.txt`, 'Some free notes');
    const { skipped, failed } = await videoStyle.videos.addAll([root]);
    expect(skipped).toMatchObject([{ source: `${root}/d.txt` }]);
    expect(failed.map(({ code }) => code)).toEqual([
      'unsupported_format',
      'unreadable_file',
      'not_a_video',
    ]);
  });
});

describe('names and refs', () => {
  it('are found however their accents are encoded', async () => {
    const { videoStyle } = await setUp();
    const file = await clip();
    await videoStyle.videos.add({ file, ref: 'a', name: 'Café.mp4'.normalize('NFD') });
    await videoStyle.videos.add({ file, ref: 'café'.normalize('NFC') });
    for (const form of ['NFC', 'NFD']) {
      const { assets } = await videoStyle.assets.list({ name: 'café'.normalize(form) });
      expect(assets).toHaveLength(2);
    }
  });

  it.each(['.', '..'])('cannot be %s for a new video, but can for a stored one', async (ref) => {
    const { videoStyle, add, query, files } = await setUp();
    await expect(add(ref)).rejects.toMatchObject(badInput('ref'));
    expect(await files()).toEqual([]);

    const { id } = await add('old');
    await query('update video_style_video set ref = $1', [ref]);
    expect(await add(ref)).toMatchObject({ id, created: false });
    expect(await videoStyle.deliver(ref)).toMatchObject({ videoId: id });
  });
});
