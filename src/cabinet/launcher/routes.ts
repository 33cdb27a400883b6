/** What the server adds for a cabinet's page: its configuration, a place to say that it is alive, and one for exports. */
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { CabinetConfig } from '../config/config.ts';
import type { Routes } from '../../cli/server.ts';
import { EXPORT_NAME } from './exports.ts';

const MOST_EXPORT_BYTES = 1024 * 1024;

type OnExport = (name: string, content: Buffer) => void;

const METHODS = new Map([
  ['/cabinet.json', ['GET', 'HEAD']],
  ['/heartbeat', ['POST']],
  ['/export', ['POST']],
]);

/**
 * The configuration holds the PIN, so a page of another site must not read it, even one whose name has been pointed at
 * this computer. Nor may it send heartbeats, which would hide a hang.
 */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  const { host = '', origin, 'sec-fetch-site': site } = headers;
  if (!/^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i.test(host)) return false;
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  return origin === undefined || origin === `http://${host}`;
}

/** Returns the status of the answer. */
async function takeExport(request: IncomingMessage, onExport: OnExport | undefined): Promise<number> {
  if (!onExport) return 404;
  const name = new URLSearchParams(request.url?.split('?')[1]).get('name') ?? '';
  if (!EXPORT_NAME.test(name) || !(Number(request.headers['content-length']) <= MOST_EXPORT_BYTES)) return 400;
  onExport(name, await buffer(request));
  return 204;
}

export function cabinetRoutes(config: CabinetConfig, onHeartbeat: () => void, onExport?: OnExport): Routes {
  return (request, response) => {
    response.setHeader('X-Frame-Options', 'DENY');
    const [path] = (request.url ?? '').split('?', 1);
    const methods = METHODS.get(path);
    if (!methods) return false;
    response.setHeader('Cache-Control', 'no-store');
    if (!isFromOwnPage(request)) response.writeHead(403).end();
    else if (!methods.includes(request.method ?? '')) response.writeHead(405, { Allow: methods.join(', ') }).end();
    else if (path === '/cabinet.json')
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(config));
    else if (path === '/export') {
      void takeExport(request, onExport)
        .catch(() => 500)
        .then((status) => response.writeHead(status).end());
    } else {
      onHeartbeat();
      response.writeHead(204).end();
    }
    return true;
  };
}
