import { expect, test } from 'vitest';
import { setUp } from './support.js';

const styles = { default: { trim: { duration: 0.5 }, prepare: true } };

async function setUpVideo(options = {}) {
  const world = await setUp(options, { styles });
  const video = await world.add();
  const { url, privateKey } = world.emulator;
  const headers = { authorization: `Basic ${btoa(`${privateKey}:`)}` };
  return {
    ...world,
    video,
    deleteInDashboard: () =>
      fetch(`${url}/v1/files/${world.emulator.files()[0].fileId}`, { method: 'DELETE', headers }),
    async overwriteInDashboard() {
      const [, folder, fileName] = /(.*)\/(.*)/.exec(world.emulator.files()[0].path);
      const body = new FormData();
      body.set('file', new Blob(['another file']), fileName);
      for (const field of Object.entries({ folder, fileName, useUniqueFileName: 'false' }))
        body.set(...field);
      await fetch(`${url}/api/v1/files/upload`, { method: 'POST', headers, body });
    },
  };
}

test.each([
  { when: 'purges the CDN', purge: true, purgesLeft: 1, purges: 1 },
  { when: 'goes on after a refused purge', purge: true, purgesLeft: 0, purges: 0 },
  { when: 'spends no purge if purging is off', purge: false, purgesLeft: 1, purges: 0 },
])('the repair of a damaged file $when', async ({ purge, purgesLeft, purges }) => {
  const { emulator, videoStyle, video, work, overwriteInDashboard } = await setUpVideo({ purge });
  await work();
  await overwriteInDashboard();
  emulator.settings.purgesLeft = purgesLeft;
  expect(await videoStyle.assets.verify({ repair: true })).toMatchObject({ damaged: 1 });
  await work();
  expect(emulator.purges).toHaveLength(purges);
  expect((await video.deliver()).ready).toBe(true);
  expect(await videoStyle.assets.verify()).toMatchObject({ checked: 1, damaged: 0 });
});

test('a repair also restarts a prepared style that backs off over the lost file', async () => {
  const { emulator, videoStyle, video, work, deleteInDashboard } = await setUpVideo();
  emulator.settings.processingMs = Infinity;
  await work();
  await deleteInDashboard();
  expect(await work()).toMatchObject([{ outcome: 'retry', cause: 'config' }]);
  emulator.settings.processingMs = 0;
  emulator.finishProcessing();
  await videoStyle.assets.verify({ repair: true });
  await work({ onlyDue: true });
  expect((await video.deliver()).ready).toBe(true);
});

test('the self-test of a prepared style fails at the upload if that is refused', async () => {
  const { videoStyle } = await setUp({ privateKey: 'private_wrong' }, { styles });
  const { steps } = await videoStyle.selftest();
  expect(steps[0]).toMatchObject({ name: 'upload', status: 'failed' });
});
