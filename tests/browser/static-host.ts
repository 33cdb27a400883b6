// A static host on loopback. It keeps a site at a sub-path, gzips it, and remembers what it is asked for.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

export const SUB_PATH = '/some/where/';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

export type Site = Map<string, string | Buffer>;

export const siteIn = (folder: string): Site =>
  new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(folder, file).replaceAll(sep, '/'), readFileSync(file)]),
  );

export async function startHost(site: Site) {
  const gzipped = new Map<string | Buffer, Buffer>();
  const server = createServer((request, response) => {
    const path = new URL(request.url!, host.address).pathname;
    const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || 'index.html' : '';
    const body = host.site.get(name) ?? '';
    if (!gzipped.has(body)) gzipped.set(body, gzipSync(body));
    host.requests.push({ path, time: Date.now(), bytes: gzipped.get(body)!.length });
    response.writeHead(host.site.has(name) ? 200 : 404, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'no-store',
      'Access-Control-Allow-Origin': '*',
    });
    response.end(gzipped.get(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    site,
    requests: [] as { path: string; time: number; bytes: number }[],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

export type Host = Awaited<ReturnType<typeof startHost>>;
