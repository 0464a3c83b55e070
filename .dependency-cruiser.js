/** A folder of the rules imports only from itself and those before it: basics, state, the chapters, play. */
const RULES =
  'basics state party gear checks map weather cold food animals travel camp rest towns hazards encounters events play'.split(
    ' ',
  );

/** What each folder of `src` may import besides itself. From the page, the worker's code is reached by message, so only its types. */
const LAYERS = {
  text: {},
  forms: {},
  geometry: {},
  rules: { uses: ['geometry', 'text'] },
  forecast: { uses: ['geometry', 'rules'] },
  import: { uses: ['rules', 'text'] },
  storage: { uses: ['geometry', 'rules', 'text'] },
  views: { uses: ['geometry', 'rules', 'forecast', 'import', 'storage', 'text'] },
  engine: { uses: ['geometry', 'rules', 'forecast', 'import', 'storage', 'views', 'text', 'forms'] },
  workers: { uses: ['engine', 'storage', 'views'] },
  link: { typesOf: ['views'] },
  server: { uses: ['link'] },
  ui: { uses: ['text', 'forms'] },
  app: { uses: ['link', 'geometry'], typesOf: ['text', 'rules', 'forecast', 'views', 'engine', 'workers'] },
  screens: {
    uses: ['app', 'ui', 'link', 'text', 'forms', 'geometry'],
    typesOf: ['rules', 'forecast', 'views', 'engine'],
  },
};

const under = (root, folders) => `^${root}/(${folders.join('|')})/`;
const never = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    never('circle', {}, { circular: true }),
    never('on-no-floor', { path: '^src/rules/', pathNot: under('src/rules', RULES) }, {}),
    never('in-no-layer', { path: '^src/[^/]+/', pathNot: under('src', Object.keys(LAYERS)) }, {}),
    ...RULES.map((folder, i) =>
      never(
        'up-a-floor',
        { path: under('src/rules', [folder]) },
        { path: '^src/rules/', pathNot: under('src/rules', RULES.slice(0, i + 1)) },
      ),
    ),
    ...Object.entries(LAYERS).flatMap(([layer, { uses = [], typesOf = [] }]) => {
      const from = { path: under('src', [layer]) };
      return [
        never('against-the-layers', from, {
          path: '^src/',
          pathNot: under('src', [layer, ...uses, ...typesOf]),
        }),
        never('types-only', from, {
          path: '^src/',
          pathNot: under('src', [layer, ...uses]),
          dependencyTypesNot: ['type-only'],
        }),
      ];
    }),
    never(
      'page-library',
      { path: '^src/', pathNot: under('src', ['app', 'screens', 'ui']) },
      { path: 'node_modules/(react|zustand)' },
    ),
    never('database-library', { path: '^src/', pathNot: '^src/storage/' }, { path: 'node_modules/idb/' }),
    never('node-library', { path: '^src/', pathNot: '^src/server/' }, { dependencyTypes: ['core'] }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
