import type { FastifyInstance } from 'fastify';
import { causes, formatDuration, parseDuration, resetSucceeded } from 'video-style-core';
import { plural, underWayAt } from 'video-style-core/internal';
import type { Activity, ResetResult } from 'video-style-core';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { numberText, optionalField, optionalText, parse } from '../input.js';
import { backField, type ShowAssets } from './assets.js';
import { paths } from './paths.js';
import { formErrorNotice, type Notice, type Site } from './site.js';
import { describeSelection, number } from './wording.js';

/** A blank provider or asset is an error, because ignoring it would select everything. */
const selectionField = z.string().trim().min(1, 'must not be empty').optional();
const checkbox = z.literal('on').optional();

const retryFailedForm = z.strictObject({
  provider: selectionField,
  asset: selectionField,
  cause: z.enum(causes).optional(),
  limit: optionalField(numberText),
  reason: optionalText,
  preview: checkbox,
  back: backField,
});
const makeDueForm = retryFailedForm.extend({
  spread: optionalText,
  check: checkbox,
  canary: optionalField(numberText),
  wait: checkbox,
});

type Form = z.output<typeof makeDueForm>;

const selectionOf = ({ provider, cause, asset, limit, spread, check, canary, wait }: Form) => ({
  providers: provider ? [provider] : undefined,
  causes: cause && [cause],
  assetIds: asset ? [asset] : undefined,
  limit,
  ...(spread && { spreadMs: parseDuration(spread, 'spread') }),
  ...(check && { check: true }),
  ...(canary !== undefined && { canary }),
  ...(wait && { wait: true }),
});

function noticeOf(result: ResetResult, title: string, afterwards: string[]): Notice {
  const counts = result.providers.map(({ label, count, outcome, message = '' }) =>
    outcome === 'done'
      ? `${label}: ${number(count)}.`
      : `${label}: ${outcome === 'error' ? 'failed' : 'skipped'}. ${message}`,
  );
  const tone = resetSucceeded(result) && result.total > 0 ? 'good' : 'warn';
  return { tone, title, lines: [...counts, ...afterwards] };
}

function madeDueNotice(result: ResetResult, { underWay }: Activity, spreadMs?: number): Notice {
  const { total, providers } = result;
  const running = underWayAt(providers, underWay);
  const retries = `${number(total)} ${total === 1 ? 'retry' : 'retries'}`;
  const when = spreadMs ? `within ${formatDuration(spreadMs)}` : 'now';
  const title = total > 0 ? `Made ${retries} due ${when}.` : 'No retries were made due.';
  const next = spreadMs
    ? 'Cron runs retry them as they fall due.'
    : 'The next cron run retries them.';
  return noticeOf(result, title, [
    ...(total > 0 ? [next] : []),
    ...(running > 0 ? [`Under way, and so not reset: ${plural(running, 'attempt')}.`] : []),
  ]);
}

function retriedNotice(result: ResetResult): Notice {
  if (result.total === 0) return noticeOf(result, 'No failed asset matched.', []);
  const title = `Gave ${plural(result.total, 'failed asset')} another attempt.`;
  return noticeOf(result, title, ['The next cron run retries them.']);
}

export function retryActions(app: FastifyInstance, site: Site, showAssets: ShowAssets): void {
  const { videoStyle } = site;

  app.post(`${paths.assets}/retry-deletions`, needs('operator'), async (request, reply) => {
    const form = parse(retryFailedForm.omit({ preview: true }), request.body);
    const options = { ...selectionOf(form), ...site.attributionOf(request, form.reason) };
    const result = await videoStyle.retries.retryDeletions(options);
    const title = `Made ${plural(result.total, 'deletion')} due now.`;
    return site.redirect(reply, paths.assets + (form.back ?? ''), noticeOf(result, title, []));
  });

  for (const action of ['retry-due-now', 'retry-failed']) {
    const isReset = action === 'retry-due-now';

    app.post<{ Body: Record<string, unknown> }>(
      `${paths.assets}/${action}`,
      needs('operator'),
      async (request, reply) => {
        const { body } = request;
        try {
          const form: Form = parse(isReset ? makeDueForm : retryFailedForm, body);
          const selection = selectionOf(form);
          const asked = { ...selection, ...site.attributionOf(request, form.reason) };
          if (!form.preview && (selection.wait || selection.canary !== undefined)) {
            const { id } = await videoStyle.retries.startReset(asked);
            return await site.redirect(reply, `${paths.resets}/${id}`);
          }
          const options = { ...asked, dryRun: !!form.preview };
          const [activity, result] = await Promise.all([
            videoStyle.activity(),
            isReset
              ? videoStyle.retries.makeDueNow(options)
              : videoStyle.retries.retryFailed(options),
          ]);
          if (form.preview) {
            return await site.render(reply, 'preview', {
              title: 'Preview',
              section: 'assets',
              action,
              isReset,
              result,
              form,
              back: form.back,
              selection: describeSelection(selection).join(', '),
            });
          }
          const notice = isReset
            ? madeDueNotice(result, activity, selection.spreadMs)
            : retriedNotice(result);
          return await site.redirect(reply, paths.assets + (form.back ?? ''), notice);
        } catch (error) {
          const notice = formErrorNotice(error, reply);
          const back = backField.safeParse(body.back).data;
          // A refused form with a selection is shown on the preview page. On the asset page, its
          // values would fill the form that resets everything.
          if (isReset && !['provider', 'cause', 'asset'].some((field) => field in body)) {
            return showAssets(reply, back, { notice, form: body });
          }
          const data = { action, isReset, back, notice, form: body };
          return site.render(reply, 'preview', { title: 'Preview', section: 'assets', ...data });
        }
      },
    );
  }
}
