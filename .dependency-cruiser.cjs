const { readdirSync, readFileSync } = require('node:fs');

// A folder may import those in lower rows, and neither those above it nor those beside it.
const ROWS = [
  ['cli', 'index'],
  ['server', 'chaos', 'mcp'],
  ['web', 'mu', 'cluster', 'storage', 'console', 'remote'],
  ['play', 'threads'],
  ['game'],
  ['plugins'],
  ['features'],
  ['sim'],
  ['nav', 'rules'],
  ['protocol'],
  ['content'],
  ['kernel'],
];
// The same within the simulation. Its loose files are the feature API, and what it is made of.
const SIM_ROWS = [['sim/engine'], ['sim/bots'], ['sim/zone', 'sim/realm']];

const rowsFrom = (folder) => ROWS.slice(ROWS.findIndex((row) => row.includes(folder))).flat();
const within = (folders) => `^src/(${folders.join('|')})(/|\\.ts$)`;

const TESTS = '(\\.test|test-support)\\.tsx?$';
/** What of a feature has no server code, so that the browser may import it too. */
const SHARED_HALF = '^src/features/\\w+/(protocol|rules|typed)(/|\\.ts$)';

// A test may drive its subject through the layers above it.
const forbid = (name, from, to) => ({ name, severity: 'error', from: { pathNot: TESTS, ...from }, to });

const layers = ROWS.flatMap((row, index) =>
  row.map((folder) =>
    forbid(
      `layer-${folder}`,
      { path: within([folder]) },
      { path: '^(src|client|e2e|bench)/', pathNot: within([folder, ...ROWS.slice(index + 1).flat()]) },
    ),
  ),
);

const simLayers = SIM_ROWS.flatMap((row, index) =>
  row.flatMap((folder) => {
    const closed = SIM_ROWS.slice(0, index + 1)
      .flat()
      .filter((other) => other !== folder);
    return closed.length > 0 ? forbid(`layer-${folder}`, { path: within([folder]) }, { path: within(closed) }) : [];
  }),
);

const features = readdirSync('src/features', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const [, list = ''] = /dependsOn: \[(.*?)\]/s.exec(readFileSync(`src/features/${name}/index.ts`, 'utf8')) ?? [];
    const allowed = [name, ...(list.match(/\w+/g) ?? [])].map((other) => `features/${other}`);
    return forbid(
      `${name}-uses-only-what-it-depends-on`,
      { path: within([`features/${name}`]) },
      { path: '^src/features/', pathNot: within(allowed) },
    );
  });

module.exports = {
  forbidden: [
    forbid('core-names-no-feature', { path: within(rowsFrom('sim')) }, { path: '^src/features/' }),
    ...layers,
    ...simLayers,
    ...features,
    forbid(
      'features-meet-at-their-index',
      { path: '^src/features/(\\w+)/' },
      { path: '^src/features/\\w+/', pathNot: ['^src/features/$1/', '/index\\.ts$', SHARED_HALF] },
    ),
    forbid(
      'edges-use-a-features-index',
      { path: '^src/', pathNot: ['^src/features/\\w+/', TESTS] },
      { path: '^src/features/\\w+/', pathNot: ['/index\\.ts$', SHARED_HALF] },
    ),
    forbid(
      'shared-halves-have-no-server-code',
      { path: SHARED_HALF },
      { path: '^src/', pathNot: [within(rowsFrom('nav')), SHARED_HALF] },
    ),
    forbid(
      'client-shares-only-pure-layers',
      { path: '^client/' },
      { path: '^src/', pathNot: [within(rowsFrom('nav')), SHARED_HALF, '^src/game/reports/protocol\\.ts$'] },
    ),
    forbid(
      'client-core-names-no-feature',
      { path: '^client/(game|art)/', pathNot: ['^client/game/(features/|main\\.tsx$)', TESTS] },
      { path: '^(client/game|src)/features/' },
    ),
    forbid(
      'client-entry-takes-only-the-list',
      { path: '^client/game/main\\.tsx$' },
      { path: '^(client/game|src)/features/', pathNot: '^client/game/features/index\\.ts$' },
    ),
    forbid(
      'client-features-meet-at-their-index',
      { path: '^client/game/features/(\\w+)/' },
      {
        path: '^client/game/features/',
        pathNot: ['^client/game/features/$1/', '^client/game/features/\\w+/index\\.ts$'],
      },
    ),
    forbid(
      'client-list-takes-each-index',
      { path: '^client/game/features/index\\.ts$' },
      { path: '^client/game/features/', pathNot: '^client/game/features/\\w+/index\\.ts$' },
    ),
    forbid('folder-without-a-row', { path: '^src/', pathNot: within(ROWS.flat()) }, {}),
    // The type of a zone names its hooks, whose types name the zone.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-test-code-in-the-product', {}, { path: TESTS }),
    forbid('server-needs-no-development-packages', { path: '^src/' }, { dependencyTypes: ['npm-dev', 'npm-no-pkg'] }),
    { name: 'no-unresolved-imports', severity: 'error', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
