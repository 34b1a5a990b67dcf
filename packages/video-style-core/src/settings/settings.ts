import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../context.js';
import { inTransaction, jsonb, lock, onlyRow, type Db } from '../database/query.js';
import { invalidInput, VideoStyleError } from '../errors.js';
import { attributionFields, recordAction, type Attribution } from '../history/history.js';
import { line, parseInput } from '../input/parse.js';
import { quote, unquote } from '../input/text.js';
import type { SettingDefinition } from '../contracts/setting.js';
import { redact } from '../input/redact.js';
import { isStorable, resolveSettings, validate } from './resolve.js';
import type { SettingSource, StoredSettings } from './resolve.js';

/** A provider's setting as this process sees it. */
export interface Setting {
  /** `<provider>.<name>`. */
  key: string;
  provider: string;
  name: string;
  description: string;
  /** Null when it is unset, and always for a secret. */
  value: string | null;
  source: SettingSource;
  /** What is stored, even while code or the environment hides it. */
  stored: string | null;
  secret: boolean;
  /** Code or the environment sets it. */
  locked: boolean;
  /** Whether `set` would be accepted. */
  editable: boolean;
  env: string | null;
  choices: string[] | null;
  /** Why attempts fail on it. */
  problem: string | null;
}

/** Providers' settings. A stored value reaches every worker at its next attempt. */
export interface Settings {
  list(): Promise<Setting[]>;
  /** Stores a value, written as a user would type it. */
  set(key: string, value: string, by?: Attribution): Promise<Setting>;
  /** Drops the stored value. */
  unset(key: string, by?: Attribution): Promise<Setting>;
}

export type StoredByProvider = Partial<Record<string, StoredSettings>>;

export const allStoredSettings = sql`
  (select coalesce(jsonb_object_agg(id, settings), '{}') from video_style_provider)`;

export async function readStoredSettings(db: Db): Promise<StoredByProvider> {
  const query = sql`select ${allStoredSettings} as stored`;
  return (await onlyRow<{ stored: StoredByProvider }>(db, query)).stored;
}

const shown = (given: unknown) => (typeof given === 'string' ? given : JSON.stringify(given));

/** A choice shows as it was understood, however it was typed. */
const shownValue = ({ choices }: SettingDefinition, given: unknown, value: unknown) =>
  choices?.find((choice) => choice === shown(value)) ?? shown(given);

export function createSettings({ database, registry }: Context): Settings {
  async function list(db: Db): Promise<Setting[]> {
    const stored = await readStoredSettings(db);
    return [...registry.providers.values()].flatMap((provider) => {
      const { each, secrets } = resolveSettings(provider, stored[provider.id]);
      return each.map(({ name, definition, source, locked, given, value, problem }) => ({
        key: `${provider.id}.${name}`,
        provider: provider.id,
        name,
        description: definition.description,
        value:
          definition.secret || given === undefined
            ? null
            : redact(shownValue(definition, given, value), secrets),
        source,
        stored: stored[provider.id]?.[name] ?? null,
        secret: definition.secret ?? false,
        locked,
        editable: isStorable(definition) && !locked,
        env: definition.env ?? null,
        choices: definition.choices ? [...definition.choices] : null,
        problem: problem ? redact(problem, secrets) : null,
      }));
    });
  }

  async function find(db: Db, key: string): Promise<Setting> {
    const settings = await list(db);
    const setting = settings.find((candidate) => candidate.key === key);
    if (setting) return setting;
    const keys = settings.map((candidate) => candidate.key).join(', ');
    throw invalidInput('key', `there is no setting ${quote(key)}; choose from ${keys}`);
  }

  function assertAcceptable({ key, name, env, source, ...setting }: Setting, value: string): void {
    const provider = registry.providers.get(setting.provider);
    const definition = provider?.settings?.[name];
    if (!definition || !isStorable(definition)) {
      throw invalidInput(key, `is never stored; set ${env ?? 'it in code'} where the workers run`);
    }
    if (setting.locked) {
      const origin = source === 'option' ? 'an option in code' : `${env ?? name} (${source})`;
      throw new VideoStyleError(
        'setting_locked',
        `${key} is locked by ${origin}. Change it there.`,
      );
    }
    if (resolveSettings(provider).secrets.some((secret) => value.includes(secret))) {
      throw invalidInput(key, 'must not hold a secret');
    }
    const { problem } = validate(definition, value);
    if (problem) throw invalidInput(key, problem);
  }

  async function change(key: string, value: string | null, attribution: unknown) {
    parseInput(z.object({ key: line(200) }), { key });
    const by = parseInput(z.strictObject(attributionFields), attribution);
    return database.use((connection) =>
      inTransaction(connection, async (db) => {
        await lock(db, 'settings');
        const before = await find(db, key);
        if (value !== null) assertAcceptable(before, value);
        if (value === before.stored) return before;
        const entry = jsonb({ [before.name]: value });
        await sql`
          insert into video_style_provider as provider (id, settings)
          values (${before.provider}, ${entry})
          on conflict (id) do update
          set settings = jsonb_strip_nulls(provider.settings || excluded.settings)`.execute(db);
        const action = value === null ? 'unset-setting' : 'set-setting';
        await recordAction(db, action, by, { key, from: before.stored, to: value });
        return find(db, key);
      }),
    );
  }

  return {
    list: () => database.use(list),
    async set(key, value, by = {}) {
      const given = { value: typeof value === 'string' ? unquote(value) : value };
      return change(key, parseInput(z.object({ value: line(500) }), given).value, by);
    },
    unset: (key, by = {}) => change(key, null, by),
  };
}
