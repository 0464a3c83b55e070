#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { HELP, readOptions, USAGE, type Options } from './options';
import { isTaken } from './port';
import { createSite } from './site';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function optionsGiven(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    fail(`${(error as Error).message}\n${USAGE}`);
  }
}

async function serve({ port, table, address }: Options): Promise<void> {
  // A browser keeps campaigns by address, so moving to a free port would seem to lose them all.
  const taken = `Port ${port} is taken. If Coldtrail is running already, open http://localhost:${port}. Otherwise free the port: at another one, the browser will not show the campaigns kept at this one.`;
  if (await isTaken(port)) fail(taken);
  const folder = fileURLToPath(new URL('../../dist', import.meta.url));
  createSite({ folder, table, address })
    .on('error', (error: NodeJS.ErrnoException) => fail(error.code === 'EADDRINUSE' ? taken : error.message))
    .listen(port, table ? '0.0.0.0' : '127.0.0.1', () => {
      const link =
        '\nThe table link is on. Open a campaign there and tap “More”, then “Players’ screens”, for the codes to scan.';
      console.log(`Coldtrail is at http://localhost:${port}${table ? link : ''}`);
    });
}

const options = optionsGiven();
if (options.help) console.log(HELP);
else if (options.version) console.log(version);
else await serve(options);
