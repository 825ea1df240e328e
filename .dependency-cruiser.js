/** The folders of `src`, lowest first. A folder imports only from the rows before its own. */
const layers = [
  ['kernel'],
  ['puzzles'],
  ['games'],
  ['companion'],
  ['bots'],
  ['api'],
  ['catalog'],
  ['art'],
  ['importers', 'lab', 'print'],
  ['protocol'],
  ['server', 'web'],
  ['cli'],
];

const test = '\\.test\\.tsx?$';
const folders = (names) => `^src/(${names.join('|')})/`;

const layering = layers.slice(0, -1).flatMap((row, index) =>
  row.map((name) => ({
    name: `${name}-imports-only-lower-layers`,
    from: { path: folders([name]), pathNot: test },
    to: { path: folders([...row.filter((other) => other !== name), ...layers.slice(index + 1).flat()]) },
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
      name: 'games-are-independent',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'no-node-in-portable-code',
      from: { path: folders(['kernel', 'puzzles', 'games', 'companion', 'bots', 'art', 'web']), pathNot: test },
      to: { dependencyTypes: ['core'] },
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
