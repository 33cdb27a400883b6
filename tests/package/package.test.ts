import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CHECKOUT, ENVIRONMENT, gitAddress, install, pack, run, snapshot } from './install.ts';

const INSTALL_MILLISECONDS = 900_000;
const GAME = ['--game', 'pyramid', '--deal', '617'];

const RELEASE_1_PROGRAM = join(CHECKOUT, 'tests/package/release-1-program.ts');

const scratch = mkdtempSync(join(tmpdir(), 'lowrez-package-'));
const repository = join(scratch, 'repository');
let packed: Awaited<ReturnType<typeof pack>>;

beforeAll(async () => {
  await snapshot(repository);
  packed = await pack(repository);
}, INSTALL_MILLISECONDS);

afterAll(() => rmSync(scratch, { recursive: true, force: true }), INSTALL_MILLISECONDS);

test('the build prints no warning', () => {
  const isNpmsOwn = (line: string) => /^(> |npm |lowrez-patience-.*\.tgz$|$)/.test(line);
  expect(packed.printed.split(/\r?\n/).filter((line) => !isNpmsOwn(line))).toEqual([]);
});

test('the lock file names no registry', () => {
  expect(readFileSync(join(CHECKOUT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

describe('installed from a tarball', () => {
  const project = join(scratch, 'from a tarball');
  const command = join(project, 'node_modules/.bin/lowrez');
  const lowrez = async (...words: string[]) => (await run(project, command, ...words)).stdout;
  const json = async (...words: string[]) => JSON.parse(await lowrez(...words, '--json'));
  const node = async (code: string) =>
    (await run(project, 'node', '--input-type=module', '--eval', code)).stdout.trim();

  beforeAll(() => install(packed.tarball, project), INSTALL_MILLISECONDS);

  test('a git address installs the same files', { timeout: INSTALL_MILLISECONDS }, async () => {
    const other = join(scratch, 'from a git address');
    await install(gitAddress(repository), other);
    const filesIn = (folder: string) => {
      const root = join(folder, 'node_modules/lowrez-patience');
      const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).sort();
      return [names, readFileSync(join(root, 'dist/lib/lowrez.js'), 'utf8')];
    };
    expect(filesIn(other)).toEqual(filesIn(project));
    const { stdout } = await run(other, join(other, 'node_modules/.bin/lowrez'), 'deal', ...GAME, '--json');
    expect(JSON.parse(stdout).cards).toHaveLength(52);
  });

  /** Starts a command that serves, and gives a function that fetches from it. */
  async function serve(...words: string[]) {
    const server = spawn(command, [...words, '--port', '0', '--no-open'], { cwd: project, env: ENVIRONMENT });
    onTestFinished(() => void server.kill());
    let address;
    for await (const line of createInterface(server.stdout)) if ((address = /http:\S+/.exec(line)?.[0])) break;

    return async (path: string) => {
      const response = await fetch(new URL(path, address!));
      expect(response.status, path).toBe(200);
      return response.text();
    };
  }

  test("the manual's commands lead from a module to a cabinet", async () => {
    const manual = readFileSync(join(project, 'node_modules/lowrez-patience/docs/library.md'), 'utf8');
    const said = [];
    for (const line of manual.match(/^lowrez .*/gm)!) {
      const words = line.split(' ').slice(1);
      if (words[0] !== 'play' || words.includes('--check')) said.push(await lowrez(...words));
      else {
        const text = await serve(...words);
        const added = (await text('service-worker.js')).match(/assets\/added-(dot|lamps)-[^"]+/g)!;
        await Promise.all(added.map(text));
        said.push(`serves ${added.map((path) => /added-(.*)-/.exec(path)![1]).join(' ')}`);
      }
    }
    expect(said).toEqual(
      [
        /^serves dot$/,
        /^serves dot lamps lamps-engine$/,
        /^ok .*lamps.script \(3 shots\)/,
        /^lamps 7: winnable, score 7/,
        /20 games, 20 won/,
        /wrote lamps.png \(cga\)/,
        /^Wrote the site to site .*with dot, lamps/,
        /no mistakes.*lamps, dot, pyramid/s,
        /^serves dot lamps lamps-engine$/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('a program written for release 1 runs', async () => {
    const { code } = transformSync(readFileSync(RELEASE_1_PROGRAM, 'utf8'), { loader: 'ts' });
    expect(await node(code)).toBe('7 card games; pyramid won; own game won with 3');
  });

  test('a batch runs on threads', async () => {
    const said = await lowrez('solve', '--game', 'xvn', '--deal', '1-2', '--best', '--seconds', '0.3', '--jobs', '2');
    expect(said).toMatch(/^xvn 1: .*^xvn 2: .*^2 games/ms);
  });

  test('lowrez serves the games', async () => {
    const text = await serve();
    expect(await text('?game=xvn&deal=617')).toContain('<title>Low Rez Patience</title>');
    const stored = [...(await text('service-worker.js')).matchAll(/"url":"([^"]+)"/g)].map(([, path]) => path);
    expect(stored.join()).toMatch(/assets\/worker-/);
    await Promise.all(stored.map(text));
    expect(existsSync(join(project, 'node_modules/lowrez-patience/dist/lowrez-patience.html'))).toBe(true);
  });

  test('every other command works', async () => {
    const record = join(CHECKOUT, 'tests/data/records/pyramid-won.txt');
    writeFileSync(join(project, 'game.script'), 'version 1\ngame pyramid\ndeal 617\nclick stock\nshot turned\n');
    const checks = {
      deal: async () => expect((await json('deal', ...GAME)).cards).toHaveLength(52),
      replay: async () => expect(await json('replay', record)).toMatchObject({ status: 'won' }),
      solve: async () => expect(await json('solve', ...GAME)).toMatchObject({ verdict: 'winnable', score: 52 }),
      hint: async () => expect((await json('replay', ...GAME)).legal).toContain((await json('hint', ...GAME)).move),
      auto: async () => expect((await json('auto', ...GAME)).score).toBeGreaterThan(0),
      find: async () =>
        expect(
          await json('find', '--game', 'pyramid', '--kind', 'winnable', '--from', '617', '--count', '1'),
        ).toMatchObject({ deal: 617 }),
      async shot() {
        for (const out of ['a.png', 'a.pi1']) await lowrez('shot', ...GAME, '--machine', 'st', '--out', out);
      },
      diff: async () => expect(await json('diff', 'a.png', 'a.pi1')).toMatchObject({ pixels: 0 }),
      async test() {
        await expect(lowrez('test', 'game.script')).rejects.toThrow(/no reference/);
        await lowrez('test', 'game.script', '--update');
        await lowrez('test', 'game.script');
      },
      build: async () => expect(await lowrez('build', '--out', 'plain')).toMatch(/^Wrote the site/),
      async gif() {
        await lowrez('gif', 'game.script', '--out', 'game.gif');
        expect(readFileSync(join(project, 'game.gif'), 'latin1')).toMatch(/^GIF89a/);
      },
    };
    const listed = /^Commands:\n(.*?)\n\n/ms.exec(await lowrez('--help'))![1].match(/(?<=^ {2})\w+/gm)!;
    expect(listed.sort()).toEqual(['play', 'help', ...Object.keys(checks)].sort());
    for (const check of Object.values(checks)) await check();
  });

  test("the example's screenshot test passes", async () => {
    expect((await run(project, 'npx', '--no', 'vitest', 'run')).stdout).toMatch(/Tests +3 passed/);
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'preserve'],
  ])('the types hold under %s resolution', async (moduleResolution, module) => {
    const misuses = `
      import { Table } from 'lowrez-patience/games';
      import { runScripts } from 'lowrez-patience/kit';
      import { Machine } from 'lowrez-patience/machine';
      import { openBrowserDisk } from 'lowrez-patience/web';
      ${['new Table(1, 1)', 'runScripts(1)', 'new Machine({ model: "amiga" })', 'openBrowserDisk(1)']
        .map((misuse) => `// @ts-expect-error\n${misuse};`)
        .join('\n')}`;
    writeFileSync(join(project, 'misuses.ts'), misuses);
    cpSync(RELEASE_1_PROGRAM, join(project, 'release-1.ts'));
    const compilerOptions = {
      moduleResolution,
      module,
      target: 'es2023',
      strict: true,
      noEmit: true,
      allowImportingTsExtensions: true,
      skipLibCheck: false,
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts', 'lamps'] }));
    expect((await run(project, 'npx', '--no', 'tsc')).stdout).toBe('');
  });

  test('only the browser host loads pixi.js or howler', async () => {
    const hook = `export const resolve = (name, context, next) => {
      if (/pixi|howler/.test(name)) throw new Error('It loads ' + name);
      return next(name, context);
    }`;
    const load = (entry: string) =>
      node(`(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
        await import('lowrez-patience/${entry}');`);
    for (const entry of ['machine', 'games', 'kit']) await load(entry);
    await expect(load('web')).rejects.toThrow('It loads pixi.js');
  });

  test("the entries share their classes, and the manual's game is won", async () => {
    const manual = readFileSync(join(project, 'node_modules/lowrez-patience/docs/library.md'), 'utf8');
    expect(await node(/^import .*lowrez-patience\/games';$[^`]*/m.exec(manual)![0])).toMatch(/^won version: 1/);
    const shared = await node(`
      const [machine, games, kit] = await Promise.all(['machine', 'games', 'kit'].map((entry) => import('lowrez-patience/' + entry)));
      console.log(games.startHeadless().machine instanceof machine.Machine, kit.encodePicture === machine.encodePicture);`);
    expect(shared).toBe('true true');
  });
});
