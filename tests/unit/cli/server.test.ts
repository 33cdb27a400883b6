import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { saveExport } from '../../../src/cabinet/launcher/exports.ts';
import { cabinetRoutes } from '../../../src/cabinet/launcher/routes.ts';
import { serveApp } from '../../../src/cli/server.ts';
import { DEFAULT_CONFIG } from '../../../src/cabinet/config/config.ts';

// The folder's own path has a dot name in it, as an installed package's often has.
const folder = mkdtempSync(join(tmpdir(), '.lowrez-server-'));
function write(path: string, content: string) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
write('app/index.html', 'the page');
write('app/assets/main.js', 'the script');
for (const path of ['private.txt', 'app-old/private.txt', 'app/.private', 'app/.git/private.txt'])
  write(path, 'private');

const config = { ...DEFAULT_CONFIG, pin: '0731' };
const onHeartbeat = vi.fn<() => void>();
const downloads = join(folder, 'Downloads');
const routes = cabinetRoutes(config, onHeartbeat, (name, content) => void saveExport(downloads, name, content));
const { server, address } = await serveApp(join(folder, 'app'), 0, routes);
const { port, origin } = new URL(address);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike fetch, this sends the path and the headers as they are written. */
async function ask(path: string, method = 'GET', headers: Record<string, string> = {}) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, method, headers, agent: false }, resolve).on('error', reject).end();
  });
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the app', () => {
  test('is served on loopback only', () => {
    expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  });

  test("shares its files with other origins, but not the cabinet's routes", async () => {
    const sharing = async (path: string) => (await ask(path)).headers['access-control-allow-origin'];
    expect(await sharing('/assets/main.js')).toBe('*');
    for (const path of ['/cabinet.json', '/heartbeat', '/export']) expect(await sharing(path)).toBeUndefined();
  });

  test('has its page and its files, with their types', async () => {
    expect(await ask('/?kiosk&launcher')).toMatchObject({ status: 200, body: 'the page' });
    const script = await ask('/assets/main.js');
    expect(script.body).toBe('the script');
    expect(script.headers['content-type']).toContain('javascript');
    expect((await ask('/assets/main.js', 'GET', { 'If-None-Match': script.headers.etag! })).status).toBe(304);
  });

  test.each(
    [
      '/../private.txt',
      '/assets/../../private.txt',
      '/../app-old/private.txt',
      '/%2e%2e/private.txt',
      '/..%2fprivate.txt',
      '/%252e%252e/private.txt',
      '/..\\private.txt',
      '/..%5cprivate.txt',
      `/${join(folder, 'private.txt')}`,
      '/.private',
      '/%2eprivate',
      '/.git/private.txt',
      '/assets',
      '/assets/',
      '/%',
      '/%E0%A4%A',
      '/index.html%00',
      `/${'a'.repeat(5000)}`,
    ].map((path) => [path.replace(folder, 'FOLDER').slice(0, 40), path]),
  )('has nothing at %s', async (_, path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: '' });
  });

  test.each(['POST', 'PUT', 'DELETE'])('refuses %s', async (method) => {
    expect((await ask('/index.html', method)).status).toBe(405);
  });

  test('outlives a backward range and a rebuild', async () => {
    expect((await ask('/', 'GET', { Range: 'bytes=5-2' })).body).toBe('the page');
    write('app/assets/next.js', 'the next script');
    expect((await ask('/assets/next.js')).body).toBe('the next script');
    rmSync(join(folder, 'app/assets/next.js'));
    expect((await ask('/assets/next.js')).status).toBe(404);
  });

  test('says when it is not built, or its port is taken', async () => {
    await expect(serveApp(folder, 0)).rejects.toThrow('npm run build');
    await expect(serveApp(join(folder, 'app'), Number(port))).rejects.toThrow(`Port ${port} is in use`);
  });
});

describe("a cabinet's routes", () => {
  test('give its own page the configuration, never to be cached, framed or shared', async () => {
    const { body, headers } = await ask('/cabinet.json', 'GET', { 'Sec-Fetch-Site': 'same-origin' });
    expect(JSON.parse(body)).toEqual(config);
    expect(headers['cache-control']).toBe('no-store');
    expect(headers).not.toHaveProperty('access-control-allow-origin');
    expect((await ask('/')).headers['x-frame-options']).toBe('DENY');
    expect((await ask('/cabinet.json', 'GET', { Host: `localhost:${port}` })).status).toBe(200);
  });

  test('count a heartbeat only when it is posted', async () => {
    onHeartbeat.mockClear();
    expect((await ask('/heartbeat')).status).toBe(405);
    expect((await ask('/heartbeat', 'POST', { Origin: origin })).status).toBe(204);
    expect(onHeartbeat).toHaveBeenCalledOnce();
  });

  test.each<Record<string, string>>([
    { Host: 'other.example', 'Sec-Fetch-Site': 'same-origin' },
    { Host: '127.0.0.1.other.example' },
    { Origin: 'https://other.example' },
    { Origin: 'null' },
    { 'Sec-Fetch-Site': 'cross-site' },
    { 'Sec-Fetch-Site': 'same-site' },
  ])('are closed to a request with %j', async (headers) => {
    onHeartbeat.mockClear();
    expect(await ask('/cabinet.json', 'GET', headers)).toMatchObject({ status: 403, body: '' });
    expect((await ask('/heartbeat', 'POST', headers)).status).toBe(403);
    expect(onHeartbeat).not.toHaveBeenCalled();
  });
});

test("an export is saved beside earlier ones, and only under an export's name and from the cabinet's page", async () => {
  const post = async (name: string, body: string, headers = {}) =>
    (await fetch(`${origin}/export?name=${name}`, { method: 'POST', body, headers })).status;
  const name = 'lowrez-counters-2026-01-01.csv';
  expect([await post(name, '\uFEFFfirst'), await post(name, 'second')]).toEqual([204, 204]);
  expect([await post(`../${name}`, ''), await post('notes.txt', '')]).toEqual([400, 400]);
  expect(await post(name, '', { origin: 'http://example.test' })).toBe(403);
  const saved = readdirSync(downloads).map((file) => [file, readFileSync(join(downloads, file), 'utf8')]);
  expect(Object.fromEntries(saved)).toEqual({ [name]: '\uFEFFfirst', 'lowrez-counters-2026-01-01 (1).csv': 'second' });
});
