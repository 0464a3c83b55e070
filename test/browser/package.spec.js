import { expect, test } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { dmAt } from './dm.js';
import { freePort } from './ports.js';

const SOURCES = ['src', 'public', 'docs', 'index.html', 'package.json', 'package-lock.json', '.gitignore'];
const SETTINGS = ['vite.config.ts', 'vite.licenses.ts', 'tailwind.config.js', 'tsconfig.json'];

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim();
}

/** Each gives what to install. They start from a copy, since packing builds anew and other tests are using `dist`. */
const WAYS = {
  async 'npm pack’s tarball'(copy) {
    await run(copy, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline');
    return join(copy, (await run(copy, 'npm', 'pack', '--silent')).split('\n').at(-1));
  },
  async 'a git URL'(copy) {
    const who = ['-c', 'user.name=Test', '-c', 'user.email=test@laptop.test', '-c', 'commit.gpgsign=false'];
    for (const step of [['init'], ['add', '.'], [...who, 'commit', '-m', 'Copy']])
      await run(copy, 'git', ...step);
    return `git+${pathToFileURL(copy)}`;
  },
};

let room;
test.beforeEach(async () => (room = await mkdtemp(join(tmpdir(), 'coldtrail-'))));
test.afterEach(() => rm(room, { recursive: true }));

for (const [way, prepare] of Object.entries(WAYS)) {
  test(`installed from ${way}, npx coldtrail serves the app and the table link`, async ({ page }) => {
    test.setTimeout(600_000);
    const [copy, folder] = [join(room, 'copy'), join(room, 'elsewhere')];
    for (const name of [...SOURCES, ...SETTINGS]) await cp(name, join(copy, name), { recursive: true });
    await mkdir(folder);
    await run(folder, 'npm', 'init', '--yes');
    await run(folder, 'npm', 'install', '--prefer-offline', await prepare(copy));
    expect(await readdir(join(folder, 'node_modules'))).not.toContain('vite');

    const npx = ['--no', '--', 'coldtrail'];
    expect(await run(folder, 'npx', ...npx, '--version')).toBe(
      JSON.parse(await readFile('package.json')).version,
    );
    expect(await run(folder, 'npx', ...npx, '--help')).toMatch(/--port[^]*--table/);

    const port = await freePort();
    const args = [...npx, '--port', port, '--table', '--address', 'laptop.test'];
    // In a group of its own, so that the server ends along with npx.
    const server = spawn('npx', args, { cwd: folder, detached: true });
    try {
      expect(String(await once(server.stdout, 'data'))).toContain(`http://localhost:${port}`);
      await page.goto(`http://localhost:${port}/`);
      const dm = dmAt(page);
      await dm.trySample();
      await dm.more('Players’ screens');
      await expect(dm.card('Players’ view')).toContainText(`http://laptop.test:${port}/?link=players#`);
    } finally {
      process.kill(-server.pid);
    }
  });
}
