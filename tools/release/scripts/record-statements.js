// Records the SQL that this version sends while it works on its own sample. A later version replays
// it beside each migration that is marked as not breaking.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { createVideoStyle } from 'video-style-core';
import { syncEngineOf } from 'video-style-core/worker';

const setback = { cause: 'auth', error: 'Refused' };
const answers = [
  { outcome: 'retry', ...setback },
  { outcome: 'failed', ...setback },
  { outcome: 'throttled', error: 'Slow down', waitMs: 1 },
];

/** A provider that gives each kind of setback once, and then succeeds. */
const scripted = (id) => ({
  name: id,
  register(context) {
    context.addProvider({
      ...{ id, label: id, check: async () => [], deliver: () => ({ sources: [] }) },
      settings: {
        folder: {
          description: 'Any text',
          schema: { '~standard': { validate: (value) => ({ value }) } },
        },
      },
      assetFor: ({ output }) => ({ variant: `w${output.width}`, spec: output }),
      async sync({ record }) {
        await record({ id });
        return answers.shift() ?? { outcome: 'synced', remote: { id } };
      },
    });
    context.addRetryResetHandler({ id, label: id, ...context.assetRepository(id) });
  },
});

async function runCron(engine) {
  const run = await engine.startCronRun({ force: true });
  for (const feed of run.feeds) {
    for await (const page of feed.pages()) for (const { id } of page) await engine.attempt(id);
  }
  await run.tidy();
}

async function useEveryFeature(videoStyle, file) {
  const { videos, retries, styles, assets } = videoStyle;
  // A restored sample is a copy, which would sync and delete nothing.
  await videoStyle.claim({ actor: 'sample' });
  const engine = syncEngineOf(videoStyle);
  const presence = engine.presence({ queue: 'postgres', checkQueue: async () => 'It answers.' });
  await presence.beat();
  await videoStyle.doctor();
  await videos.add({ file, ref: 'added' });
  await videoStyle.deliver('synced');
  await styles.warm();
  await runCron(engine);
  await retries.makeDueNow({ limit: 1, spreadMs: 1 });
  await retries.makeDueNow({ wait: true, timeoutMs: 1 });
  await retries.retryFailed();
  await retries.retryDeletions();
  await videoStyle.settings.set('imagekit.folder', 'elsewhere');
  await assets.get((await assets.list({ name: 'clip' })).assets[0].id);
  await videos.remove('added');
  await styles.prune();
  await runCron(engine);
  await videoStyle.history();
  await videoStyle.metrics();
  await presence.leave();
}

/** Writes `statements.json` into a sample's folder. `databaseUrl` names an empty database. */
export async function recordStatements(sample, databaseUrl) {
  const storageDir = mkdtempSync(join(tmpdir(), 'video-style-sample-'));
  cpSync(join(sample, 'storage'), storageDir, { recursive: true });
  // With one connection the statements have one order, in which they can be replayed.
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 1 });
  await pool.query(readFileSync(join(sample, 'database.sql'), 'utf8'));
  const statements = [];
  async function connect() {
    const client = await pool.connect();
    async function query(text, values) {
      const result = await client.query(text, values);
      const tokens = result.rows.flatMap(({ json }) => JSON.parse(json ?? '{}').token ?? []);
      statements.push({ text: text.replace(/\s+/g, ' ').trim(), values, tokens });
      return result;
    }
    return { query, release: () => client.release() };
  }
  const db = new Kysely({ dialect: new PostgresDialect({ pool: { connect } }) });
  const plugins = ['imagekit', 'ffmpeg'].map(scripted);
  const styles = { default: { width: 16 } };
  const original = readdirSync(storageDir, { recursive: true }).find((path) =>
    path.endsWith('-original.mp4'),
  );
  const videoStyle = createVideoStyle({ db, storageDir, environment: 'sample', plugins, styles });
  await useEveryFeature(videoStyle, join(storageDir, original));
  // The sample says nothing of the machine that made it.
  const lines = statements.map((each) =>
    JSON.stringify(each)
      .replaceAll(storageDir, 'storage')
      .replaceAll(`${userInfo().username}@${hostname()}`, 'sample')
      .replaceAll(`${hostname()}:${process.pid}`, 'sample'),
  );
  // One round of a poll is enough.
  const distinct = lines.filter((line, position) => line !== lines[position - 1]);
  writeFileSync(join(sample, 'statements.json'), `[\n${distinct.join(',\n')}\n]\n`);
  await pool.end();
  rmSync(storageDir, { recursive: true });
}
