import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USUAL_PORT = '4949';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function portWanted(): number {
  let port: string;
  try {
    ({ port } = parseArgs({ options: { port: { type: 'string', default: USUAL_PORT } } }).values);
  } catch (error) {
    fail(`${(error as Error).message}\nUsage: npm start -- [--port ${USUAL_PORT}]`);
  }
  if (!/^\d+$/.test(port) || Number(port) < 1 || Number(port) > 65535)
    fail(`--port takes a number from 1 to 65535, not “${port}”.`);
  return Number(port);
}

const port = portWanted();
// `dev` reads the folder on each request, so a new build is served without a restart.
const files = sirv(fileURLToPath(new URL('../../dist', import.meta.url)), { dev: true, etag: true });

createServer(files)
  .on('error', (error: NodeJS.ErrnoException) => {
    // A browser keeps campaigns by address, so moving to a free port would seem to lose them all.
    const taken = `Port ${port} is taken. If Coldtrail is running already, open http://localhost:${port}. Otherwise free the port: at another one, the browser will not show the campaigns kept at this one.`;
    fail(error.code === 'EADDRINUSE' ? taken : error.message);
  })
  .listen(port, '127.0.0.1', () => console.log(`Coldtrail is at http://localhost:${port}`));
