/** The folders of `src`, lowest first. A folder imports only from the rows before its own. */
const layers = [
  ['kernel'],
  ['puzzles', 'workshop'],
  ['bots'],
  ['games'],
  ['companion'],
  ['api'],
  ['catalog'],
  ['art'],
  ['importers', 'lab', 'print'],
  ['protocol'],
  ['server', 'web'],
  ['cli'],
];

/** In a rule's folder, a file whose name starts like this belongs to that layer. The rest is the rule's behaviour. */
const ruleFiles = {
  companion: 'tracker',
  art: 'art',
  print: 'print',
  web: 'screen|table-screen|editor',
  cli: 'terminal',
};

const test = '\\.test\\.tsx?$';
const inRule = (names) => `^src/games/[^/]+/rules/[^/]+/(?:${names})\\.`;
const shown = inRule(Object.values(ruleFiles).join('|'));

function filesOf(layer) {
  if (layer === 'games') return `(?!${shown})^src/games/`;
  return [`^src/${layer}/`, ...(layer in ruleFiles ? [inRule(ruleFiles[layer])] : [])];
}

const layering = layers.slice(0, -1).flatMap((row, index) =>
  row.map((name) => ({
    name: `${name}-imports-only-lower-layers`,
    from: { path: filesOf(name), pathNot: test },
    to: { path: [...row.filter((other) => other !== name), ...layers.slice(index + 1).flat()].flatMap(filesOf) },
  })),
);

export default {
  forbidden: [
    ...layering,
    {
      name: 'base-knows-no-house-rule',
      from: { path: '^src/games/[^/]+/', pathNot: [test, '^src/games/[^/]+/(rules/|index\\.ts$)'] },
      to: { path: '^src/games/[^/]+/rules/' },
    },
    {
      name: 'a-rule-imports-only-vocabularies',
      from: { path: '^src/games/[^/]+/rules/', pathNot: [test, shown] },
      to: {
        pathNot: ['^src/games/[^/]+/rules/', '^src/(kernel|puzzles|games/[^/]+)/vocabulary\\.ts$'],
      },
    },
    {
      name: 'games-are-independent',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'no-node-in-portable-code',
      from: {
        path: ['kernel', 'puzzles', 'workshop', 'games', 'companion', 'bots', 'art', 'web'].flatMap(filesOf),
        pathNot: test,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'the-server-loads-no-art',
      from: { path: '^src/server/(server|.*\\.thread)\\.ts$' },
      to: { path: ['art', 'print', 'web'].flatMap(filesOf), reachable: true },
    },
    { name: 'source-stands-alone', from: { path: '^src/', pathNot: test }, to: { path: '^(bench|test|scripts)/' } },
    {
      name: 'no-cycles',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
