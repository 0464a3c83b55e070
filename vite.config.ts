import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // With the hash router, relative addresses let one build run under any base path.
  base: './',
  worker: { format: 'es' },
  build: { modulePreload: { polyfill: false } },
  plugins: [
    react(),
    tailwindcss(),
    VitePWA({
      // src/app/updates.ts registers the worker, because the plugin's own script reloads every open tab.
      injectRegister: false,
      registerType: 'prompt',
      workbox: { globPatterns: ['**/*.{js,css,html,woff2,svg,png}'], clientsClaim: true },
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
});
