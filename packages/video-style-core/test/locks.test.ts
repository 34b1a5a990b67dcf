import { clip } from 'video-style-test-kit';
import { describe, expect, it } from 'vitest';
import { resetScheduledRetries } from '../src/index.js';
import { fakePlugin, renditionPlugin } from './support/provider.js';
import { kyselyOn, openTransaction, sessionWhere, setUp } from './support/system.js';

describe('a transaction that Kysely does not know of', () => {
  it('is joined, and never ended', async () => {
    const { videoStyle, url, add, seed, rows, another } = await setUp();
    await add('kept');
    await seed(1);
    const before = await rows();
    const client = await openTransaction(url);
    const transaction = kyselyOn(client);
    await videoStyle.videos.add({ file: await clip(), ref: 'new', transaction });
    await videoStyle.videos.remove('kept', { transaction });
    expect(await resetScheduledRetries(transaction, 'fake')).toEqual({ count: 1 });
    await another({ db: transaction }).retries.retryFailed();
    await client.query('rollback');
    expect(await rows()).toEqual(before);
  });

  it('is not assumed, so work on a plain connection stays atomic', async () => {
    const { videoStyle, url, query } = await setUp();
    await query('alter table video_style_asset add check (false)');
    const client = await openTransaction(url);
    await client.query('commit');
    const adding = videoStyle.videos.add({ file: await clip(), transaction: kyselyOn(client) });
    await expect(adding).rejects.toThrow();
    expect(await query('select from video_style_video')).toEqual([]);
  });
});

describe('a host that removes two videos in one transaction', () => {
  it.each([
    ['makeDueNow', 'pending_sync'],
    ['retryFailed', 'failed'],
  ])('is not deadlocked by %s, which then does the rest', async (action, status) => {
    const { videoStyle, url, seed, rows, query } = await setUp();
    await seed(3, { status });
    const [first, second] = await rows();
    const client = await openTransaction(url);
    const transaction = kyselyOn(client);
    await videoStyle.videos.remove(second.video_id, { transaction });
    const running = videoStyle.retries[action]();
    await sessionWhere(query, `(wait_event = 'transactionid' or query = 'rollback')`);
    await videoStyle.videos.remove(first.video_id, { transaction });
    await client.query('commit');
    expect(await running).toMatchObject({ total: 1, providers: [{ outcome: 'done' }] });
  });

  it('is not waited for by a webhook, which makes the other polls due', async () => {
    const plugins = [fakePlugin({ readWebhook: async () => ({ remoteIds: ['job'] }) })];
    const { videoStyle, url, seed, rows, query, waitOf } = await setUp({ plugins });
    await seed(2, { status: 'processing' });
    await query(`update video_style_asset set remote_id = 'job'`);
    const [first, second] = await rows();
    const transaction = kyselyOn(await openTransaction(url));
    await videoStyle.videos.remove(second.video_id, { transaction });
    const answer = await videoStyle.receiveWebhook('fake', { body: '', headers: {} });
    expect(answer.status).toBe(200);
    expect(await waitOf(first.id)).toBeLessThanOrEqual(0);
  });
});

describe('a delivery that lacks an asset', () => {
  it.each([
    ['its video', 'update video_style_video set name = name'],
    [
      'that very asset',
      `insert into video_style_asset (video_id, provider, variant) select id, 'fake', 'w80' from video_style_video`,
    ],
  ])('does not wait for a transaction that holds %s', async (_, statement) => {
    const { url, add, another, rows } = await setUp({ plugins: [renditionPlugin(await clip())] });
    await add('intro');
    const client = await openTransaction(url);
    await client.query(statement);
    const edited = another({ styles: { default: { width: 80 } } });
    expect(await edited.deliver('intro')).toMatchObject({ ready: false });
    await client.query('rollback');
    await edited.deliver('intro');
    expect(await rows()).toHaveLength(2);
  });
});

it('warms in batches that others see at once, and reports its progress', async () => {
  const { videoStyle, seed, query } = await setUp();
  await seed(1500, { provider: 'other' });
  await query(`create function refuse_the_rest() returns trigger language plpgsql as $$ begin
      if (select count(*) from video_style_asset where provider = 'fake') > 1000 then raise 'Cut short'; end if;
      return null; end $$;
    create trigger cut after insert on video_style_asset execute function refuse_the_rest()`);
  const seen = [];
  const onProgress = (progress) => seen.push(progress);
  await expect(videoStyle.styles.warm(undefined, { onProgress })).rejects.toThrow('Cut short');
  expect(seen).toEqual([{ done: 1000, total: 1500 }]);
  await query('drop trigger cut on video_style_asset');
  expect(await videoStyle.styles.warm()).toEqual({ scheduled: 500 });
});
