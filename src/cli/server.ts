import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { UsageError } from './usage-error.ts';

const LOOPBACK = '127.0.0.1';

export class PortTakenError extends UsageError {}

export interface Serving {
  readonly server: Server;
  readonly address: string;
}

/** Sees each request before the files do, and returns whether it has answered. */
export type Routes = (request: IncomingMessage, response: ServerResponse) => boolean;

async function listen(server: Server, port: number): Promise<void> {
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
}

/** Serves the built app on loopback: the folder's files as they are now, but for dot files, and nothing else. */
export async function serveApp(folder: string, port: number, routes?: Routes): Promise<Serving> {
  if (!existsSync(join(folder, 'index.html')))
    throw new UsageError('The app has not been built. Run "npm run build" first.');
  // Loaded here so that the other commands start without it.
  const { default: serveStatic } = await import('serve-static');
  const files = serveStatic(folder, { dotfiles: 'ignore', redirect: false, acceptRanges: false, cacheControl: false });
  const server = createServer((request, response) => {
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (routes?.(request, response)) return;
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    const refuse = (status: number): void => {
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { 'Content-Length': 0 }).end();
    };
    try {
      files(request, response, (error) => refuse(error?.status ?? 404));
    } catch {
      // The address could not be parsed.
      refuse(400);
    }
  });
  await listen(server, port);
  return { server, address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
