// Other people's modules in the page: from `lowrez build` on a static host, and from `lowrez play`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { COMMAND } from '../commands/built.ts';
import { expect, Player } from './app.ts';
import { storedForOffline, test } from './delivery-host.ts';
import { test as embedTest } from './embed-page.ts';
import { saveRecording } from './recording.ts';
import { siteIn, type Site } from './static-host.ts';

test.use({ reducedMotion: 'reduce', serviceWorkers: 'allow' });

/** Its move is refused by the module's own `refuse`, in the page and in the worker. Its rules come from `/games`. */
const BORROWED = `import { rulesOf } from 'lowrez-patience/games';
  import { Table } from 'lowrez-patience/cards';
  import { refuse, t } from 'lowrez-patience/toolkit';
  export const about = { id: 'borrowed', name: t('Stock') };
  const rules = { ...rulesOf('pyramid'), play: () => refuse('Not today.') };
  const target = { id: 'stock', label: 'Stock', x: 99, y: 99, width: 20, height: 20 };
  export const game = { rules, createView: (host) => ({ draw() {}, targets: () => [{ ...target, press: () => host.play('stock') }] }) };
  export const engine = { advise: () => ({ move: 'stock', reason: t('Worker: {said}', { said: new Table(rules, 1).play('stock').reason }) }) };`;

let folder: string;
let site: Site;

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'lowrez-added-'));
  cpSync(fileURLToPath(new URL('../../docs/example', import.meta.url)), folder, { recursive: true });
  writeFileSync(join(folder, 'borrowed.js'), BORROWED);
  const modules = ['dot.js', join(folder, 'lamps/lamps.ts'), 'borrowed.js'].flatMap((path) => ['--add', path]);
  execFileSync(process.execPath, [COMMAND, 'build', '--out', 'site', ...modules], { cwd: folder });
  site = siteIn(join(folder, 'site'));
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test('a built site fetches a module only when it is opened, and plays them all offline', async ({
  visitor,
  host,
  page,
}) => {
  expect([...site].filter(([, content]) => content.includes(folder)).map(([name]) => name)).toEqual([]);
  host.site = site;
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await visitor.open();
  await visitor.sees('dot');
  expect(asked.filter((address) => address.includes('added'))).toEqual([]);
  await storedForOffline(page);
  host.stop();

  await visitor.open('?game=dot&deal=5');
  const { x, y } = await visitor.clientPoint({ x: 160, y: 100 });
  await page.mouse.click(x, y);
  await visitor.hears(/\b7\b/);

  await visitor.open('?game=lamps&deal=7');
  await visitor.click('b2');
  await visitor.press('h');
  await visitor.hears('This one, then 2 more.');
  await visitor.open('?game=lamps');
  expect(await visitor.record()).toContain('game: lamps\ndeal: 7\nmoves: b2');

  await visitor.open('?game=borrowed&deal=1');
  await visitor.click('stock');
  await visitor.hears('Not today.');
  await visitor.press('h');
  await visitor.hears('Worker: Not today.');
});

embedTest('an added game is embedded on another origin, with its hints', async ({ visit, site: host }) => {
  host.site = site;
  const [game] = await visit('<lowrez-game id="a" game="lamps" deal="7"></lowrez-game>');
  await game.click('b2', 'hint');
  await game.hears('This one, then 2 more.');
});

test('the recorder records and replays an added game', async ({ visitor, host, page }) => {
  host.site = site;
  await visitor.open('?recorder&game=lamps&deal=7');
  await visitor.click('b2');
  await visitor.idle();
  const { script, isSame } = await page.evaluate(async () => {
    const recorder = window.lowrez.recorder!;
    recorder.shot('pressed');
    const [text, [recorded]] = [recorder.script(), recorder.shots()];
    const [replayed] = await recorder.replay(text);
    return { script: text, isSame: recorded.pixels.join() === replayed.pixels.join() };
  });
  expect(script).toContain('add "lamps.ts"');
  expect(isSame).toBe(true);
});

test('a recording of an added program replays under lowrez test, from a folder of scripts', async ({
  visitor,
  host,
  page,
}) => {
  host.site = site;
  await visitor.open('?recorder&game=dot&machine=pc');
  await page.evaluate(() => window.lowrez.recorder!.shot('start'));
  const { x, y } = await visitor.clientPoint({ x: 160, y: 100 });
  await page.mouse.click(x, y);
  await visitor.idle();
  await page.evaluate(() => window.lowrez.recorder!.shot('won'));
  await saveRecording(page, 'window.lowrez.recorder', join(folder, 'screens'), 'pc');
  // The site knows a module that was added by its full path only by its name, so the test is given that one again.
  const words = [COMMAND, 'test', 'screens', '--ci', '--add', 'lamps/lamps.ts'];
  expect(execFileSync(process.execPath, words, { cwd: folder, encoding: 'utf8' })).toContain(': 2 matched.');
});

async function play(port: string, ...words: string[]) {
  const server = spawn(process.execPath, [COMMAND, '--no-open', '--port', port, ...words], { cwd: folder });
  let warnings = '';
  server.stderr.on('data', (text) => (warnings += text));
  const [line] = await once(createInterface(server.stdout), 'line');
  const stop = () => server.kill() && once(server, 'close');
  return { address: /http:\S+/.exec(line)![0], stop, warnings: () => warnings };
}

test('play shows new modules at the first load, names a faulty one, and plays on', async ({ page }) => {
  writeFileSync(join(folder, 'broken.ts'), "type Unused = 1;\n\nthrow new Error('bang');");
  const plain = await play('0');
  const player = new Player(page, plain.address);
  try {
    await player.open();
    await storedForOffline(page);
  } finally {
    await plain.stop();
  }
  const added = await play(new URL(plain.address).port, '--add', 'broken.ts', '--add', 'lamps/lamps.ts');
  try {
    await player.open('?game=lamps&deal=7');
    await player.reads('broken.ts could not be added: bang');
    await player.click('ok');
    await player.sees('b2');
  } finally {
    await added.stop();
  }
  expect(added.warnings()).toMatch(/^warning: broken.ts failed: bang\n +at .*broken.ts:3:7/);
});
