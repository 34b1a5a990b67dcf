import { readdirSync } from 'node:fs';

/**
 * Everything directly under `src`, from the bottom up. Each entry may import only those before it,
 * which rules out a cycle. docs/architecture.md has the picture.
 */
const layers = {
  ground: ['secrets', 'errors', 'input', 'webvtt', 'deadline', 'database'],
  contracts: ['contracts', 'config', 'plugins', 'storage', 'probe', 'styles'],
  repositories: ['repositories'],
  operations: [
    'context',
    'turns',
    'counts',
    'submissions',
    'history',
    'ownership',
    'events',
    'settings',
    'access',
    'delivery',
    'assets',
    'cuts',
    'videos',
    'uploads',
    'captions',
    'imports',
    'verification',
    'playback',
    'checks',
    'workers',
    'retry-reset',
    'recovery',
    'style-editing',
    'sync',
    'moving',
    'upkeep',
    'selftest',
  ],
  reports: ['health'],
  entryPoints: ['instance', 'video-style', 'index', 'worker', 'internal', 'testing'],
};

const order = Object.values(layers).flat();
const mayHoldSql = ['database', 'repositories'];
const src = 'packages/video-style-core/src';

const unplaced = readdirSync(new URL('src', import.meta.url))
  .map((name) => name.replace(/\.ts$/, ''))
  .filter((name) => !order.includes(name));
if (unplaced.length > 0)
  throw new Error(`Give ${unplaced.join(', ')} a layer in eslint.layers.js.`);

const noSql = {
  selector:
    'CallExpression[callee.property.name=/^(select(No)?From|insertInto|updateTable|deleteFrom|executeQuery)$/]',
  message: 'SQL belongs in repositories/.',
};
const noAssetWrite = {
  selector:
    'CallExpression[callee.property.name=/^(insertInto|updateTable|deleteFrom)$/][arguments.0.value=/^video_style_asset\\b/]',
  message: 'Only repositories/assets/transitions/ writes the asset table.',
};
const noInlineImport = {
  selector: ':matches(ImportExpression, TSImportType) Literal[value=/^\\./]',
  message: 'Use an import statement, so that the layers can be checked.',
};

/** Each folder gets its rules once for each depth, since the way up to `src` differs. */
function rulesFor(name, foreignPackages) {
  const above = order.slice(order.indexOf(name) + 1);
  const holdsSql = mayHoldSql.includes(name);
  const places = [`${name}.ts`, ...[0, 1, 2].map((depth) => `${name}/${'*/'.repeat(depth)}*.ts`)];
  return places.map((place, depth) => {
    const toSrc = depth === 0 ? '\\./' : '\\.\\./'.repeat(depth);
    const patterns = [
      foreignPackages,
      above.length > 0 && {
        regex: `^${toSrc}(${above.join('|')})(/|\\.js$)`,
        message: `${name} may import only what comes before it in eslint.layers.js.`,
      },
      !holdsSql && { group: ['kysely', 'kysely/*', 'pg'], message: noSql.message },
    ].filter(Boolean);
    return {
      files: [`${src}/${place}`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-syntax': ['error', noInlineImport, holdsSql ? noAssetWrite : noSql],
      },
    };
  });
}

/** The ESLint rules for core's source. `foreignPackages` is a pattern that no part may import. */
export const coreLayers = (foreignPackages) => [
  ...order.flatMap((name) => rulesFor(name, foreignPackages)),
  {
    files: [`${src}/repositories/assets/transitions/*.ts`],
    rules: { 'no-restricted-syntax': ['error', noInlineImport] },
  },
];
