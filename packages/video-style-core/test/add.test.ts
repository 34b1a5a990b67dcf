import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { copyFile, mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { clip, tempDir } from 'video-style-test-kit';
import { describe, expect, it, vi } from 'vitest';
import { badInput, open, runCron, setUp } from './support/system.js';

describe('adding a video', () => {
  it.each([rm, (path) => writeFile(path, 'damaged')])(
    'again restores an original that was lost',
    async (lose) => {
      const { add, files } = await setUp();
      await add();
      const [original] = await files();
      await lose(original);
      expect(await add()).toMatchObject({ created: false });
      expect(await files()).toEqual([original]);
      expect(await readFile(original)).toEqual(await readFile(await clip()));
    },
  );

  it('stores a copy with its checksum, and schedules its sync', async () => {
    const { videoStyle, files, rows } = await setUp();
    const bytes = await readFile(await clip());
    const { created, ...video } = await videoStyle.videos.add({ file: await clip(), ref: 'intro' });
    expect(created).toBe(true);
    expect(video).toMatchObject({
      size: bytes.length,
      checksum: createHash('sha256').update(bytes).digest('hex'),
      type: 'video/mp4',
      hasAudio: true,
    });
    expect(await videoStyle.videos.get('intro')).toEqual(video);
    expect(await files()).toEqual([expect.stringContaining(video.id)]);
    expect((await readFile((await files())[0])).equals(bytes)).toBe(true);
    expect(await rows()).toMatchObject([
      { video_id: video.id, status: 'pending_sync', sync_retry_after: null },
    ]);
  });

  it('takes a stream, and its type from the bytes and not the name', async () => {
    const { videoStyle, files } = await setUp();
    const stream = createReadStream(await clip({ format: 'webm' }));
    expect(await videoStyle.videos.add({ stream, name: '../../é.mp4' })).toMatchObject({
      name: '../../é.mp4',
      type: 'video/webm',
    });
    expect(await files()).toEqual([expect.stringMatching(/\/[\da-f]{32}-original\.webm$/)]);
  });

  it('takes a file at the size limit, and leaves nothing of one a byte over', async () => {
    const { another, files } = await setUp();
    const file = await clip();
    const { length } = await readFile(file);
    for (const source of [{ file }, { stream: createReadStream(file) }]) {
      await expect(another({ maxFileSize: length - 1 }).videos.add(source)).rejects.toMatchObject({
        code: 'too_large',
      });
    }
    expect(await files()).toEqual([]);
    expect((await another({ maxFileSize: length }).videos.add({ file })).created).toBe(true);
  });

  it('reports a source that cannot be read', async () => {
    const { videoStyle, files, storageDir } = await setUp();
    async function* broken() {
      yield await readFile(await clip());
      throw new Error('The client left');
    }
    const missing = `${storageDir}/nope.mp4`;
    for (const source of [
      // First, so that it fails before anything reads it.
      { stream: createReadStream(missing) },
      { file: missing },
      { file: storageDir },
      { stream: Readable.from(broken()) },
    ]) {
      await expect(videoStyle.videos.add(source)).rejects.toMatchObject({
        code: 'unreadable_file',
      });
    }
    expect(await files()).toEqual([]);
  });

  it('adopts an object that is in storage, and never deletes it', async () => {
    const { videoStyle, storageDir, files } = await setUp();
    await copyFile(await clip(), `${storageDir}/old.mp4`);
    const video = await videoStyle.videos.add({ key: 'old.mp4' });
    expect(await videoStyle.videos.add({ key: 'old.mp4' })).toEqual({
      ...video,
      checksum: null,
      created: false,
    });
    await videoStyle.videos.remove(video.id);
    await runCron(videoStyle);
    expect(await files()).toEqual([`${storageDir}/old.mp4`]);
  });

  it('refuses a key that leaves the folder or leads to our own files', async () => {
    const { videoStyle, add } = await setUp();
    const own = `video-style/default/${(await add()).id}/original.mp4`;
    for (const key of ['../outside.mp4', own, `./${own}`, `/${own}`, `x/../${own}`]) {
      await expect(videoStyle.videos.add({ key })).rejects.toMatchObject(badInput('key'));
    }
  });

  it.each([
    [{}, 'file'],
    [{ file: 'a', url: 'http://127.0.0.1:1/' }, 'file'],
    [{ file: 'a\0' }, 'file'],
    [{ url: 'file:///a.mp4' }, 'url'],
    [{ stream: 'text' }, 'stream'],
    [{ file: 'a', ref: ' ' }, 'ref'],
    [{ file: 'a', reff: 'x' }, 'reff'],
  ])('refuses %j', async (options, field) => {
    await expect(open().videos.add(options)).rejects.toMatchObject(badInput(field));
  });
});

describe('a video’s identity', () => {
  it('merges equal bytes only among live videos without a ref', async () => {
    const { videoStyle } = await setUp();
    const file = await clip();
    const idOf = async (ref?) => (await videoStyle.videos.add({ file, ref })).id;
    const ids = [await idOf(), await idOf('a'), await idOf('b')];
    expect([await idOf(), await idOf('a'), await idOf('b')]).toEqual(ids);
    await videoStyle.videos.remove(ids[0]);
    await videoStyle.videos.remove('a');
    expect(new Set([...ids, await idOf(), await idOf('a')]).size).toBe(5);
  });

  it.each([undefined, 'intro'])(
    'gives racing adds with ref %s one video and one file',
    async (ref) => {
      const { videoStyle, files, rows } = await setUp();
      const file = await clip();
      const added = await Promise.all(
        Array.from({ length: 6 }, () => videoStyle.videos.add({ file, ref })),
      );
      expect(added.filter(({ created }) => created)).toHaveLength(1);
      expect([
        new Set(added.map(({ id }) => id)).size,
        (await files()).length,
        (await rows()).length,
      ]).toEqual([1, 1, 1]);
    },
  );

  it('refuses other bytes under a ref, and keeps nothing of them', async () => {
    const { videoStyle, add, files } = await setUp();
    await add('intro');
    await expect(
      videoStyle.videos.add({ file: await clip({ seed: 1 }), ref: 'intro' }),
    ).rejects.toMatchObject({ code: 'conflict' });
    expect(await files()).toHaveLength(1);
  });
});

describe('adding many', () => {
  it('walks folders, passes over other files, and goes on after a bad one', async () => {
    const { videoStyle } = await setUp();
    const folder = await tempDir();
    await mkdir(`${folder}/deep`);
    await symlink(folder, `${folder}/deep/loop`);
    await copyFile(await clip(), `${folder}/deep/a b.mp4`);
    await writeFile(`${folder}/cut.mp4`, (await readFile(await clip())).subarray(0, 5000));
    await writeFile(`${folder}/notes.txt`, 'Notes');
    const onProgress = vi.fn();
    expect(
      await videoStyle.videos.addAll([`${folder}/notes.txt`, folder, 's3://bucket/x'], {
        onProgress,
      }),
    ).toMatchObject({
      videos: [{ name: 'a b.mp4' }],
      skipped: [{ source: `${folder}/notes.txt` }],
      failed: [{ code: 'not_a_video' }, { code: 'truncated_video' }, { code: 'invalid_input' }],
    });
    expect(onProgress).toHaveBeenLastCalledWith({ done: 5, total: 5 });
    await expect(videoStyle.videos.addAll([folder], { ref: 'one' })).rejects.toMatchObject(
      badInput('ref'),
    );
  });

  it('does not take in its own storage', async () => {
    const { videoStyle, add, storageDir } = await setUp();
    await add();
    expect((await videoStyle.videos.addAll([storageDir])).videos).toEqual([]);
  });
});
