import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Joined } from '../collection/adding.ts';
import { warnOfFaults } from './modules.ts';
import { checkBuilt, siteWith, type SiteFiles } from './site.ts';
import { UsageError } from './usage-error.ts';

const LOOPBACK = '127.0.0.1';

/** Beside dist/lib, where this code runs from. */
export const APP_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));

/** The kinds of file that added modules change or bring. */
const TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.map': 'application/json; charset=utf-8',
};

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

/** What `serveApp` needs to serve these modules. Each faulty one gets a warning, and the rest are served. */
export async function filesToServe(folder: string, added: Joined): Promise<SiteFiles | undefined> {
  if (added.joined.length + added.faults.length === 0) return undefined;
  const { files, faults } = await siteWith(folder, added);
  warnOfFaults([...added.faults, ...faults]);
  return files;
}

function answerFrom(site: SiteFiles, { url = '/' }: IncomingMessage, response: ServerResponse): boolean {
  const path = url.split('?', 1)[0].slice(1) || 'index.html';
  const [content, type] = [site.get(path), TYPES[extname(path)]];
  if (content && type) response.writeHead(200, { 'Content-Type': type, 'Content-Length': content.length }).end(content);
  return response.headersSent;
}

/**
 * Serves the built app on loopback: the folder's files as they are now, but for dot files, and nothing else.
 * The pages and scripts of `site` come before the folder's.
 */
export async function serveApp(folder: string, port: number, routes?: Routes, site?: SiteFiles): Promise<Serving> {
  checkBuilt(folder);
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
    // A page on another origin that embeds a game loads these files. The routes above are never shared.
    response.setHeader('Access-Control-Allow-Origin', '*');
    // Tells the service worker to prefer this server's page to the one that it has stored.
    response.setHeader('Lowrez-Play', '1');
    if (site && answerFrom(site, request, response)) return;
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
