import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Setting, SettingSource } from 'video-style-core';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { optionalText, parse } from '../input.js';
import { paths } from './paths.js';
import { formErrorNotice, type Notice, type Site } from './site.js';

const settingForm = z.strictObject({
  key: z.string(),
  value: z.string().default(''),
  unset: z.literal('on').optional(),
  reason: optionalText,
});

type Form = z.output<typeof settingForm>;

const sourceLabels: Record<SettingSource, string> = {
  option: 'Locked by code',
  environment: 'Locked by the environment',
  '.env': 'Locked by .env',
  stored: 'Stored',
  default: 'Default',
  unset: 'Not set',
};

function present(setting: Setting, refused?: Form) {
  const typed = refused?.key === setting.key ? refused : undefined;
  return {
    ...setting,
    sourceLabel: sourceLabels[setting.source],
    isSet: setting.source !== 'unset',
    input: typed?.value ?? setting.value,
    reason: typed?.reason,
  };
}

export function settingsPage(app: FastifyInstance, site: Site): void {
  const { settings, registry } = site.videoStyle;

  async function show(reply: FastifyReply, notice?: Notice, refused?: Form) {
    const all = await settings.list();
    const providers = [...registry.providers.values()].map(({ id, label }) => ({
      id,
      label,
      settings: all.filter(({ provider }) => provider === id).map((one) => present(one, refused)),
    }));
    return site.render(reply, 'settings', {
      title: 'Settings',
      section: 'settings',
      providers,
      notice,
    });
  }

  app.get(paths.settings, needs('viewer'), (_request, reply) => show(reply));

  app.post(paths.settings, needs('operator'), async (request, reply) => {
    const form = parse(settingForm, request.body);
    const attribution = site.attributionOf(request, form.reason);
    try {
      await (form.unset
        ? settings.unset(form.key, attribution)
        : settings.set(form.key, form.value, attribution));
    } catch (error) {
      const notice = formErrorNotice(error, reply);
      // A value that was refused for being a secret must not be written into the page.
      return show(reply, notice, /secret/.test(notice.title) ? undefined : form);
    }
    return site.redirect(reply, paths.settings, {
      tone: 'good',
      title: `${form.unset ? 'Unset' : 'Saved'} ${form.key}.`,
      lines: ['Workers read it at their next attempt. Scheduled retries keep their times.'],
    });
  });
}
