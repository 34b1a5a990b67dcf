import { clip } from 'video-style-test-kit';
import { expect, it } from 'vitest';
import { setUp } from './support.js';

it('keeps a lesson playing that is replaced while its public copy still stands in', async () => {
  const { emulator, open, query } = await setUp();
  const styles = { default: {}, lesson: { signed: true } };
  const videoStyle = open({}, { styles, collections: { lessons: { styles: ['lesson'] } } });
  const { videos, engine } = videoStyle;
  async function sync(videoId) {
    for (let step = 0; step < 2; step += 1) {
      await query('update video_style_asset set sync_retry_after = now()');
      const assets = await query('select id from video_style_asset where video_id = $1', [videoId]);
      for (const { id } of assets) await engine.attempt(id);
      await emulator.idle();
    }
  }
  const first = await videos.add({ file: await clip(), ref: 'lesson-1' });
  await sync(first.id);
  await videos.update('lesson-1', { collection: 'lessons' });

  const next = await videos.replace('lesson-1', { file: await clip({ seconds: 0.6 }) });
  expect(next).toMatchObject({ outcome: 'waiting', waitingFor: ['lesson'] });
  const delivery = () => videoStyle.deliver('lesson-1', 'lesson');
  expect(await delivery()).toMatchObject({ ready: true, videoId: first.id });

  await sync(next.id);
  await engine.runTasksOnce(await engine.startCronRun({ force: true }));
  expect(await delivery()).toMatchObject({ ready: true, videoId: next.id });
});
