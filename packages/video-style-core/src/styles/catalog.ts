import type { z } from 'zod';
import type { AssetNeed, ResponsiveStyle, Style } from '../contracts/style.js';
import { invalidInput, VideoStyleError } from '../errors.js';
import { parseConfig } from '../input/parse.js';
import { quote } from '../input/text.js';
import { safeName, unknownProvider, type AnyProvider, type Registry } from '../plugins/registry.js';
import { responsiveSchema, styleSchema, toStyle } from './schema.js';

/** A style together with its provider and the asset that it needs. */
export interface BoundStyle {
  style: Style;
  provider: AnyProvider;
  need: AssetNeed;
}

/** A style to deliver, with the media query that it stands under in a responsive style. */
export type StylePart = BoundStyle & { media?: string };

export interface StyleCatalog {
  all: (Style | ResponsiveStyle)[];
  plain: BoundStyle[];
  /**
   * Gives the plain styles that a style delivers. `main` is the style itself, or the fallback of a
   * responsive one.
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

function bind(name: string, given: unknown, registry: Registry): BoundStyle {
  const options = parseStyle(name, styleSchema, given);
  const id = options.provider ?? [...registry.providers.keys()][0] ?? '';
  const provider = registry.providers.get(id);
  if (!provider) {
    const { message } = unknownProvider(registry, 'provider', id);
    throw new VideoStyleError(
      'invalid_config',
      `Style ${quote(name)}, ${message}. Or add its plugin, or leave the style out here.`,
    );
  }
  for (const feature of ['hls', 'signed'] as const) {
    if (options[feature] && !provider.features?.includes(feature)) {
      throw refusal(name, feature, `${provider.label} cannot do this`);
    }
  }
  const style = toStyle(name, provider.id, options);
  const [objection] = provider.checkStyle?.(style) ?? [];
  if (objection) throw refusal(name, objection.field, objection.problem);
  const { variant, spec } = provider.assetFor(style);
  if (!safeName.test(variant)) {
    throw refusal(name, 'provider', `its variant ${quote(variant)} is not fit for a path`);
  }
  return { style, provider, need: { provider: provider.id, variant, spec } };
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
    .map(([name, options]) => bind(name, options, registry));
  const resolved = new Map<string, ReturnType<StyleCatalog['resolve']>>(
    plain.map((main) => [main.style.name, { parts: [main], main }]),
  );
  const responsive = given
    .filter(([, options]) => isResponsive(options))
    .map(([name, options]): ResponsiveStyle => {
      const style = parseStyle(name, responsiveSchema, options);
      const member = (field: string, wanted: string) => {
        const found = plain.find((bound) => bound.style.name === wanted);
        if (found) return found;
        throw refusal(name, field, `${quote(wanted)} must name a style that is not responsive`);
      };
      const main = member('fallback', style.fallback);
      const parts = style.responsive.map((entry) => ({
        ...member('responsive.style', entry.style),
        media: entry.media,
      }));
      resolved.set(name, { parts: [...parts, main], main });
      return { name, ...style };
    });

  return {
    all: [...plain.map(({ style }) => style), ...responsive],
    plain,
    resolve(name) {
      const found = resolved.get(name);
      if (found) return found;
      const names = [...resolved.keys()].join(', ') || 'none';
      const shown = typeof name === 'string' ? quote(name) : 'without a name';
      throw invalidInput('style', `there is no style ${shown}; the config has ${names}`);
    },
  };
}

/** Lists each needed asset once, however many of the styles share it. */
export function needsOf(styles: readonly BoundStyle[]): AssetNeed[] {
  return [
    ...new Map(styles.map(({ need }) => [`${need.provider}/${need.variant}`, need])).values(),
  ];
}
