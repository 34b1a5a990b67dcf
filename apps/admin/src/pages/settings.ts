import type { FastifyInstance } from 'fastify';
import type { Setting, SettingSource } from 'video-style-core';
import { z } from 'zod';
import { needs } from '../access/roles.js';
import { optionalText, parse } from '../input.js';
import { paths } from './paths.js';
import type { Site } from './site.js';

const settingForm = z.strictObject({
  key: z.string(),
  value: z.string().default(''),
  unset: z.literal('on').optional(),
  reason: optionalText,
});

const sourceLabels: Record<SettingSource, string> = {
  option: 'Locked by code',
  environment: 'Locked by the environment',
  '.env': 'Locked by .env',
  stored: 'Stored',
  default: 'Default',
  unset: 'Not set',
};

const present = (setting: Setting) => ({
  ...setting,
  sourceLabel: sourceLabels[setting.source],
  isSet: setting.source !== 'unset',
});

export function settingsPage(app: FastifyInstance, site: Site): void {
  const { settings, registry } = site.videoStyle;

  app.get(paths.settings, needs('viewer'), async (_request, reply) => {
    const all = await settings.list();
    const providers = [...registry.providers.values()].map(({ id, label }) => ({
      id,
      label,
      settings: all.filter(({ provider }) => provider === id).map(present),
    }));
    return site.render(reply, 'settings', {
      title: 'Settings',
      section: 'settings',
      providers,
    });
  });

  app.post(paths.settings, needs('operator'), async (request, reply) => {
    const form = parse(settingForm, request.body);
    const attribution = site.attributionOf(request, form.reason);
    await (form.unset
      ? settings.unset(form.key, attribution)
      : settings.set(form.key, form.value, attribution));
    return site.redirect(reply, paths.settings, {
      tone: 'good',
      title: `${form.unset ? 'Unset' : 'Saved'} ${form.key}.`,
      lines: ['Workers read it at their next attempt. Scheduled retries keep their times.'],
    });
  });
}
