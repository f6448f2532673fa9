// A folder may import those in lower rows, and neither those above it nor those beside it.
const ROWS = [
  ['cli', 'index'],
  ['server', 'chaos'],
  ['web', 'mu', 'cluster', 'storage', 'console', 'remote'],
  ['play', 'threads'],
  ['engine'],
  ['bots'],
  ['zone', 'realm'],
  ['nav', 'rules'],
  ['protocol'],
  ['content'],
  ['kernel'],
];
const rowsFrom = (folder) => ROWS.slice(ROWS.findIndex((row) => row.includes(folder))).flat();
const within = (folders) => `^src/(${folders.join('|')})(/|\\.ts$)`;

const TESTS = '(\\.test|test-support)\\.ts$';

const layers = ROWS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `layer-${folder}`,
    severity: 'error',
    // A test may drive its subject through the layers above it.
    from: { path: within([folder]), pathNot: TESTS },
    to: { path: '^(src|client|e2e|bench)/', pathNot: within([folder, ...ROWS.slice(index + 1).flat()]) },
  })),
);

module.exports = {
  forbidden: [
    ...layers,
    {
      name: 'folder-without-a-row',
      severity: 'error',
      from: { path: '^src/', pathNot: within(ROWS.flat()) },
      to: {},
    },
    {
      name: 'client-shares-only-pure-layers',
      severity: 'error',
      from: { path: '^client/', pathNot: TESTS },
      to: { path: '^src/', pathNot: within(rowsFrom('nav')) },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-test-code-in-the-product', severity: 'error', from: { pathNot: TESTS }, to: { path: TESTS } },
    {
      name: 'server-needs-no-development-packages',
      severity: 'error',
      from: { path: '^src/', pathNot: TESTS },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'] },
    },
    {
      name: 'no-unresolved-imports',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^virtual:' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
