import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { listLibraries, noteLibraries } from './vite.licenses.ts';

/**
 * Chromium keeps no compiled code for modules that a service worker serves. With this hint on its first line, it
 * compiles a file on another thread, rather than each function on the page's thread when it is first called.
 */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/**
 * Tailwind wraps its rules for children in `:is()` or `:where()`, and browsers try such a rule on every element.
 * These mean the same, and are skipped wherever no ancestor has the class. That takes a third off each restyle.
 */
function unwrapped(selector: string): string {
  const next = selector
    .replace(/^((?::is\()*):is\(((?:\\.|[^\\(),])+)\)/, '$1$2')
    .replace(/^:where\((\S+?) ?> ?:not\(:last-child\)\)$/, ':where($1) > :where(:not(:last-child))');
  return next === selector ? selector : unwrapped(next);
}

const app: ViteUserConfig = {
  // With the hash router, relative addresses let one build run under any base path.
  base: './',
  resolve: { alias: { 'isolating-jsx': join(import.meta.dirname, 'src/ui/jsx') } },
  // WebKit runs a worker's entry again when a later chunk imports it, which starts a second engine. So all that
  // the entry imports goes in a chunk of its own, and late chunks share that one.
  worker: {
    format: 'es',
    plugins: () => [noteLibraries],
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'core', tags: ['$initial'], test: (id) => !id.includes('/src/workers/') }],
        },
      },
    },
  },
  build: {
    modulePreload: { polyfill: false },
    // The first script lists every late file by name, so the names are kept short.
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js' } },
  },
  css: {
    postcss: {
      plugins: [
        { postcssPlugin: 'unwrap', Rule: (rule) => void (rule.selectors = rule.selectors.map(unwrapped)) },
      ],
    },
  },
  plugins: [
    // JSX is made through `src/ui/jsx`, which isolates right-to-left text.
    react({ jsxImportSource: 'isolating-jsx' }),
    tailwindcss(),
    compileAhead,
    noteLibraries,
    listLibraries,
    VitePWA({
      // src/app/updates.ts registers the worker, because the plugin's own script reloads every open tab.
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{js,json,css,html,woff2,svg,png}'],
        clientsClaim: true,
        importScripts: ['earlier-files.js'],
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: 'CacheFirst',
            options: { cacheName: 'coldtrail-earlier-files' },
          },
        ],
      },
      manifest: {
        name: 'Coldtrail',
        short_name: 'Coldtrail',
        description: 'A tracker for D&D journeys through the cold.',
        display: 'standalone',
        background_color: '#0a111c',
        theme_color: '#0a111c',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
  test: { include: ['test/**/*.test.{js,jsx}'], setupFiles: ['test/setup.js'], testTimeout: 60_000 },
};

/** The `coldtrail` command. It lies as deep as its source, so the same path leads both to the app. */
const cli: ViteUserConfig = { publicDir: false, build: { outDir: 'cli/dist', target: 'node20' } };

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? cli : app));
