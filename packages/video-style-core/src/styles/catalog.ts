import type { z } from 'zod';
import type { AssetNeed, ResponsiveStyle, Style } from '../contracts/style.js';
import { invalidInput, VideoStyleError } from '../errors.js';
import { parseConfig } from '../input/parse.js';
import { quote } from '../input/text.js';
import { safeName, unknownProvider, type AnyProvider, type Registry } from '../plugins/registry.js';
import { createPublisher, type Publisher } from './publisher.js';
import { responsiveSchema, styleSchema, toStyle } from './schema.js';

type ParsedStyle = z.output<typeof styleSchema>;

/** A style at one of its providers, with the asset that it needs there. */
export interface BoundStyle {
  style: Style;
  provider: AnyProvider;
  need: AssetNeed;
}

/** A style to deliver, with the media query that it stands under in a responsive style. */
export type StylePart = BoundStyle & { media?: string };

export interface StyleCatalog {
  publisher: Publisher;
  all: (Style | ResponsiveStyle)[];
  /** Has each plain style once for each of its providers that is loaded, in their order. */
  plain: BoundStyle[];
  /**
   * Gives the entries of `plain` that a style delivers, in order. `main` is the style itself, or the
   * fallback of a responsive one, at its first provider.
   */
  resolve(name: string): { parts: StylePart[]; main: BoundStyle };
}

function refusal(name: string, field: string, problem: string): VideoStyleError {
  return new VideoStyleError('invalid_config', `Style ${quote(name)}, ${field}: ${problem}`);
}

function parseStyle<Output>(name: string, schema: z.ZodType<Output>, given: unknown): Output {
  if (!safeName.test(name)) throw refusal(name, 'name', 'must be ASCII letters, digits, - and _');
  return parseConfig(schema, given, (field) => `Style ${quote(name)}, ${field}`);
}

function bind(name: string, options: ParsedStyle, provider: AnyProvider): BoundStyle {
  for (const feature of ['hls', 'signed'] as const) {
    if (options[feature] && !provider.features?.includes(feature)) {
      throw refusal(name, feature, `${provider.label} cannot do this`);
    }
  }
  const style = toStyle(name, provider.id, options);
  const [objection] = provider.checkStyle?.(style) ?? [];
  if (objection) {
    const whose = options.providers ? ` (${provider.label})` : '';
    throw refusal(name, objection.field, objection.problem + whose);
  }
  const { variant, spec, base } = provider.assetFor(style);
  if (!safeName.test(variant)) {
    throw refusal(name, 'provider', `its variant ${quote(variant)} is not fit for a path`);
  }
  return { style, provider, need: { provider: provider.id, variant, spec, ...(base && { base }) } };
}

/** Binds a style to each of its providers that this process loads. */
function bindAll(name: string, given: unknown, registry: Registry): [BoundStyle, ...BoundStyle[]] {
  const options = parseStyle(name, styleSchema, given);
  const ids = options.providers ?? [options.provider ?? [...registry.providers.keys()][0] ?? ''];
  const [first, ...others] = ids
    .flatMap((id) => registry.providers.get(id) ?? [])
    .map((provider) => bind(name, options, provider));
  if (first) return [first, ...others];
  const field = options.providers ? 'providers' : 'provider';
  const { message } = unknownProvider(registry, field, ids[0] ?? '');
  throw new VideoStyleError(
    'invalid_config',
    `Style ${quote(name)}, ${message}. Or add its plugin, or leave the style out here.`,
  );
}

const isResponsive = (given: unknown) =>
  typeof given === 'object' && !!given && 'responsive' in given;

export function createCatalog(
  styles: Record<string, unknown> | undefined,
  registry: Registry,
): StyleCatalog {
  const given = Object.entries(styles ?? (registry.providers.size > 0 ? { default: {} } : {}));
  const plain = given
    .filter(([, options]) => !isResponsive(options))
    .map(([name, options]) => bindAll(name, options, registry));
  const resolved = new Map<string, ReturnType<StyleCatalog['resolve']>>(
    plain.map((parts) => [parts[0].style.name, { parts, main: parts[0] }]),
  );
  const responsive = given
    .filter(([, options]) => isResponsive(options))
    .map(([name, options]): ResponsiveStyle => {
      const style = parseStyle(name, responsiveSchema, options);
      const member = (field: string, wanted: string) => {
        const found = plain.find(([bound]) => bound.style.name === wanted);
        if (found) return found;
        throw refusal(name, field, `${quote(wanted)} must name a style that is not responsive`);
      };
      const fallback = member('fallback', style.fallback);
      const parts = style.responsive.flatMap(({ style: wanted, media }) =>
        member('responsive.style', wanted).map((bound) => ({ ...bound, media })),
      );
      resolved.set(name, { parts: [...parts, ...fallback], main: fallback[0] });
      return { name, ...style };
    });

  return {
    publisher: createPublisher(),
    all: [...plain.map(([{ style }]) => style), ...responsive],
    plain: plain.flat(),
    resolve(name) {
      const found = resolved.get(name);
      if (found) return found;
      const names = [...resolved.keys()].join(', ') || 'none';
      const shown = typeof name === 'string' ? quote(name) : 'without a name';
      throw invalidInput('style', `there is no style ${shown}; the config has ${names}`);
    },
  };
}

/** Groups the parts that stand in for each other: one style under one media query, at each provider. */
export function byPlainStyle(parts: readonly StylePart[]): StylePart[][] {
  const groups = new Map<string, StylePart[]>();
  for (const part of parts) {
    const key = `${part.style.name} ${part.media ?? ''}`;
    groups.set(key, [...(groups.get(key) ?? []), part]);
  }
  return [...groups.values()];
}

/** Lists each needed asset once, however many of the styles share it. Their bases are among them. */
export function needsOf(styles: readonly BoundStyle[]): AssetNeed[] {
  const needs = styles.map(({ need }) => need);
  const bases = needs.flatMap(({ provider, base }) => (base ? { provider, variant: base } : []));
  return [
    ...new Map(
      [...bases, ...needs].map((need) => [`${need.provider}/${need.variant}`, need]),
    ).values(),
  ];
}
