import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Keeps a layer from importing others. It may still name the types of those in `typesOnly`. */
function layer(name, { never = [], typesOnly = [], packages = [] }) {
  const folders = (names) => `^(\\.\\./)+(${names.join('|')})/`;
  const patterns = [
    never.length && { regex: folders(never), message: `${name} must not depend on ${never.join(', ')}.` },
    typesOnly.length && {
      regex: folders(typesOnly),
      allowTypeImports: true,
      message: 'Reach the engine by message.',
    },
    packages.length && { group: packages },
  ];
  return {
    files: [`src/${name}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
}

const page = ['app', 'screens', 'ui'];

export default defineConfig(
  { ignores: ['**/dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,jsx}'],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.strict] },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/{app,screens,ui}/**'], extends: [reactHooks.configs.flat.recommended] },
  layer('rules', { never: ['engine', 'storage', 'workers', ...page], packages: ['react', 'idb', 'node:*'] }),
  layer('import', { never: ['engine', 'storage', 'workers', ...page], packages: ['react'] }),
  layer('forecast', { never: ['storage', 'workers', ...page], packages: ['react'] }),
  layer('storage', { never: ['engine', 'workers', ...page] }),
  layer('engine', { never: ['workers', ...page], packages: ['react'] }),
  layer('link', {
    never: ['rules', 'storage', 'server', ...page],
    typesOnly: ['engine'],
    packages: ['node:*'],
  }),
  layer('server', { never: ['rules', 'engine', 'storage', ...page], packages: ['react'] }),
  layer('app', { never: ['storage', 'screens'], typesOnly: ['engine', 'views', 'rules', 'workers'] }),
  layer('screens', { never: ['storage'], typesOnly: ['engine', 'rules'] }),
  layer('geometry', { never: ['rules', 'storage', 'engine', 'views', ...page] }),
  layer('ui', { never: ['rules', 'storage', 'engine', 'app', 'screens'] }),
  {
    files: ['src/rules/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'Promise',
        'window',
        'document',
        'indexedDB',
        'crypto',
        'performance',
        'setTimeout',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        { selector: ':function[async=true]', message: 'Rules are synchronous.' },
      ],
    },
  },
);
