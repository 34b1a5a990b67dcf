import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ensureProgram, tempDir } from 'video-style-test-kit';
import { beforeAll, expect, test } from 'vitest';
import { deploy } from './deployment.js';

const rules = join(import.meta.dirname, '../../../docs/prometheus-alerts.yml');

const promtool = async (...args) =>
  (await promisify(execFile)(await ensureProgram('promtool'), args)).stdout;

// A machine that lacks promtool installs it first, which can take longer than a test may.
beforeAll(() => ensureProgram('promtool'), 600_000);

test('promtool accepts the alert rules, and each metric that they name is served', async () => {
  expect(await promtool('check', 'rules', rules)).toContain('SUCCESS');
  const { videoStyle } = await deploy();
  await videoStyle.migrate();
  const served = (await videoStyle.metrics()).match(/(?<=# TYPE )\w+/g);
  const named = (await readFile(rules, 'utf8')).match(/video_style_\w+/g);
  expect(served).toEqual(expect.arrayContaining(named));
});

test('a failing provider alerts after ten minutes, unless it is paused by hand', async () => {
  const series = (name, provider, value) => ({
    series: `video_style_${name}{provider="${provider}",instance="a"}`,
    values: `${value}+0x20`,
  });
  const firingAt = (time, providers) => ({
    expr: 'count by (provider) (ALERTS{alertname="VideoStyleProviderFailing",alertstate="firing"})',
    eval_time: time,
    exp_samples: providers.map((provider) => ({ labels: `{provider="${provider}"}`, value: 1 })),
  });
  const scenario = {
    interval: '1m',
    input_series: [
      ...['down', 'paused'].map((provider) => series('provider_failing', provider, 1)),
      series('provider_paused_by_hand', 'down', 0),
      series('provider_paused_by_hand', 'paused', 1),
    ],
    promql_expr_test: [firingAt('9m', []), firingAt('11m', ['down'])],
  };
  const file = join(await tempDir(), 'scenario.yml');
  await writeFile(file, JSON.stringify({ rule_files: [rules], tests: [scenario] }));
  expect(await promtool('test', 'rules', file)).toContain('SUCCESS');
});
