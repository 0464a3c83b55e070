import react from '@vitejs/plugin-react';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export function buildEmptyApp(outDir) {
  return build({
    configFile: false,
    root: 'test/bench/empty',
    base: './',
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir },
    plugins: [react(), VitePWA({ manifest: false, workbox: { clientsClaim: true } })],
  });
}

/** Gives the code. */
export async function bundleWorker(script) {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: { input: `test/bench/${script}.js`, output: { format: 'iife', strict: true } },
    },
  });
  return output[0].code;
}

/** Bundled as the app is, because tsx names every closure as it is made, which slows the rules severalfold. */
export async function runBundled(script, outDir, ...input) {
  const output = { entryFileNames: `${script}.mjs` };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { outDir, emptyOutDir: false, ssr: `test/bench/${script}.js`, rolldownOptions: { output } },
  });
  const file = join(outDir, output.entryFileNames);
  execFileSync(process.execPath, ['--expose-gc', file, ...input], { stdio: 'inherit' });
}
