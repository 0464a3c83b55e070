import { once } from 'node:events';
import { createServer } from 'node:net';

/** Listens on a free port of the test's own. */
export async function holdPort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  return { port: holder.address().port, release: () => once(holder.close(), 'close') };
}

export async function freePort() {
  const { port, release } = await holdPort();
  await release();
  return String(port);
}
