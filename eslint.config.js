import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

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
