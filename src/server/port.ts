import { once } from 'node:events';
import { connect } from 'node:net';

/** Both of the addresses that a browser may take "localhost" for. */
const LOOPBACKS = ['127.0.0.1', '::1'];

async function answers(port: number, host: string): Promise<boolean> {
  const socket = connect({ port, host, signal: AbortSignal.timeout(2000) });
  const isOpen = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isOpen;
}

/** Listening is no test of this: macOS and Windows let one program take loopback, and another all addresses. */
export async function isTaken(port: number): Promise<boolean> {
  return (await Promise.all(LOOPBACKS.map((host) => answers(port, host)))).includes(true);
}
