import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

/** Serves a folder. Whatever goes wrong with one request ends that request, and not the process. */
export function filesIn(folder: string): RequestListener {
  // `dev` reads the folder on each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  return (request: IncomingMessage, response: ServerResponse) => {
    // A server may ignore a range, and sirv throws on one that runs backwards.
    delete request.headers.range;
    // A new build can remove a file after sirv has found it.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}
