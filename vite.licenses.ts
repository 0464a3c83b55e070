import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** They reach the built app through the style sheet, the service worker or Vite's helpers, and by no import. */
const UNIMPORTED = ['@fontsource-variable/inter', 'tailwindcss', 'vite', 'workbox-core'];

const folders = new Set(UNIMPORTED.map((name) => `node_modules/${name}`));

/** Only a package's own licence: Vite's goes on to those of tools that are no part of the app. */
function licenseIn(folder: string): string {
  return readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').split('# Licenses of bundled')[0]?.trim())
    .join('\n\n');
}

function libraryIn(folder: string): { name: string; version: string; license: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return { name, version, license, text: licenseIn(folder) };
}

/** For the page's build and each worker's. Vite's own `build.license` sees only the page's. */
export const noteLibraries: Plugin = {
  name: 'note-libraries',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = /^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0];
      if (folder) folders.add(folder);
    }
  },
};

/** Writes the list that the About page shows. */
export const listLibraries: Plugin = {
  name: 'list-libraries',
  generateBundle() {
    const libraries = [...folders].map(libraryIn).sort((a, b) => a.name.localeCompare(b.name, 'en'));
    this.emitFile({ type: 'asset', fileName: 'licenses.json', source: JSON.stringify(libraries) });
  },
};
