// The direction of imports, which `npm run lint` enforces. Imports of types count too.

/** The packages that each package's sources may import. */
const PACKAGES = {
  'packages/pq-wasm': [],
  'packages/protocol': ['pq-wasm'],
  'packages/catalogue': ['protocol'],
  'packages/ebook': ['protocol'],
  'packages/statement': ['ebook', 'protocol'],
  'packages/toolkit': ['protocol', 'pq-wasm'],
  'packages/store': ['protocol'],
  'packages/client': ['catalogue', 'ebook', 'statement', 'toolkit', 'protocol', 'pq-wasm'],
  'packages/schema-tools': ['protocol'],
  infra: ['store', 'toolkit', 'protocol', 'pq-wasm'],
  'apps/api': ['store', 'catalogue', 'protocol', 'pq-wasm'],
  'apps/gateway': ['client', 'ebook', 'protocol'],
  'apps/steward': ['client', 'protocol'],
  'apps/explorer': [],
  'apps/web': ['client', 'ebook', 'statement', 'toolkit', 'protocol'],
  'apps/cli': [
    'api',
    'gateway',
    'steward',
    'infra',
    'store',
    'client',
    'catalogue',
    'ebook',
    'toolkit',
    'protocol',
  ],
};

/** The folders of apps/web/src, lowest first. Each may import only those before it. */
const ROOMS = [
  'ui',
  'session',
  'shell',
  'catalogue',
  'account',
  'my-books',
  'reader',
  'desk',
  'demo',
  'workbench',
  'app',
];
if (ROOMS.length > 12) throw new Error('The page may have at most twelve rooms.');

const PAGE = '^apps/web/src/';
const PACKAGE = '^((?:apps|packages)/[^/]+|infra)/';
const anyOf = (names) => `(?:${names.join('|')})`;
const rule = (name, comment, from, to) => ({ name, comment, from, to, severity: 'error' });

export default {
  forbidden: [
    rule('cycle', 'Move what both files need into a third.', {}, { circular: true }),
    rule('unresolved', 'A package offers only what its `exports` name.', {}, { couldNotResolve: true }),
    ...Object.entries(PACKAGES).map(([folder, allowed]) =>
      rule(
        `direction-of-${folder}`,
        `${folder} may import ${allowed.join(', ') || 'no other package'}.`,
        { path: `^${folder}/src/` },
        {
          path: PACKAGE,
          pathNot: `^${anyOf([folder, ...allowed.map((name) => `(?:apps/|packages/|)${name}`)])}/`,
        },
      ),
    ),
    rule(
      'unlisted-package',
      'Give the package its place in PACKAGES.',
      { path: `${PACKAGE}src/`, pathNot: `^${anyOf(Object.keys(PACKAGES))}/` },
      {},
    ),
    ...ROOMS.map((room, level) =>
      rule(
        `direction-of-room-${room}`,
        `${room} may import only the rooms before it in ROOMS.`,
        { path: `${PAGE}${room}/` },
        { path: PAGE, pathNot: `${PAGE}${anyOf(ROOMS.slice(0, level + 1))}/` },
      ),
    ),
    rule(
      'unlisted-room',
      'Put the file in one of ROOMS.',
      {},
      { path: `${PAGE}[^/]+/`, pathNot: `${PAGE}${anyOf(ROOMS)}/` },
    ),
    rule(
      'inner-path',
      'Import another package by its name, and so through its `exports`.',
      { path: '^((?:apps|packages)/[^/]+|[^/]+)/' },
      { path: `${PACKAGE}src/`, pathNot: '^$1/', dependencyTypes: ['local'] },
    ),
    rule(
      'for-tests-only',
      'Only tests and benchmarks may import this.',
      { pathNot: '^(e2e|bench)/|/test/' },
      { path: '/src/testing\\.ts$|^(e2e|bench)/|^[^.]*/test/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules|/(dist|gen)/',
    exclude: ['^apps/web/(out|public|[.]next|next-env)', '/test-results/'],
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['main', 'module', 'types'],
    },
    skipAnalysisNotInRules: true,
  },
};
