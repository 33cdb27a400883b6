import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { UsageError } from './usage-error.ts';

const LOOPBACK = '127.0.0.1';

export class PortTakenError extends UsageError {}

export interface Serving {
  readonly server: Server;
  readonly address: string;
}

/** Serves the built app on loopback. The files are listed once, at the start, and no other path is ever read. */
export async function serveApp(folder: string, port: number): Promise<Serving> {
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The app has not been built. Run "npm run build" first.');
  const files = sirv(folder, {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new PortTakenError(`Port ${port} is in use by another program. Stop that, or choose another with --port.`);
    if (code === 'EACCES')
      throw new UsageError(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    throw error;
  }
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
