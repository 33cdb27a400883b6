import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import * as lamps from '../../../docs/example/lamps/lamps.ts';
import { loadModules } from '../../../src/cli/modules.ts';
import { joinModules } from '../../../src/collection/adding.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { SCRIPT_CATALOGUE, startHeadless } from '../../../src/library/games.ts';
import { runScript } from '../../../src/library/kit.ts';
import { click, encodePicture, Machine } from '../../../src/library/machine.ts';
import { Refusal } from '../../../src/table/rules.ts';
import { folderWith, lowrez } from '../kit/helpers.ts';

const inDocs = (path: string) => fileURLToPath(new URL(`../../../docs/${path}`, import.meta.url));
const [DOT, LAMPS] = [inDocs('example/dot.js'), inDocs('example/lamps/lamps.ts')];
const PROGRAM = "export const about = { id: 'one', name: 'One' }; export default () => ({ draw() {} });";
const program = () => ({ draw() {} });
const about = { id: 'one', name: 'One' };
const { rules } = lamps.game;

const join = (...modules: object[]) =>
  joinModules(
    BUILT_IN,
    modules.map((exported, index) => ({ source: `m${index}.js`, exported })),
  );
const named = (changes: object) => ({ about: { ...about, ...changes }, default: program });
const ruled = (changes: object) => ({ about, game: { ...lamps.game, rules: { ...rules, ...changes } } });

describe('joining', () => {
  test.each([
    [{ default: program }, 'exports no "about"'],
    [{ about }, 'neither "game" nor a default program'],
    [{ about, default: 7 }, 'The default export must be a function, not 7.'],
    [{ about, default: program, game: lamps.game }, 'both'],
    [{ about, default: program, engine: {} }, '"engine" but no "game"'],
    [{ about: null, default: program }, 'about must be an object'],
    [{ about: { id: 'one' }, default: program }, 'about.name is missing.'],
    [named({ id: 'My Game' }), 'about.id must be up to 32 lower-case letters, digits and hyphens, not "My Game".'],
    [named({ id: '../x' }), 'about.id must be'],
    [named({ name: ' ' }), 'about.name must have a letter'],
    [named({ name: { fr: 'Un' } }), 'about.name must be'],
    [named({ machine: 'amiga' }), 'about.machine must be one of st, pc, cga'],
    [named({ icon: { colour: 'kk k?' } }), 'about.icon.colour cannot be drawn'],
    [named({ id: 'xvn' }), 'taken by the built-in xvn'],
    [named({ id: 'quinzaine' }), 'taken by the built-in xvn'],
    [named({ id: 'variations' }), 'taken by the built-in variations'],
    [named({ id: 'constructor' }), 'reserved'],
    [named({ id: 'monte' }), 'named MONTE, like those of the built-in montecarlo'],
    [named({ desktop: { key: 'x' } }), 'The key "x" is taken'],
    [named({ suite: 'xvn' }), 'no such suite'],
    [{ about, game: { ...lamps.game, scenery: {} } }, 'game.scenery.ground is missing.'],
    [{ about, game: { ...lamps.game, scenery: { ground() {}, shades: { white: 0 } } } }, 'shades.white is not a paint'],
    [{ about, game: { ...lamps.game, scenery: { ground() {}, shades: { blue: 0xfff } } } }, 'must be an ST colour'],
    [
      { ...ruled({}), finale: { ground() {}, draw() {}, seconds: Infinity } },
      'finale.seconds must be a number above 0',
    ],
    [{ about, game: { rules } }, 'game.createView is missing.'],
    [ruled({ play: undefined }), 'game.rules.play must be a function.'],
    [ruled({ options: [{ ...rules.options![0], default: '9' }] }), 'game.rules.options.0 has a default that is none'],
    [{ ...ruled({}), engine: { solve: true } }, 'engine.solve must be a function'],
  ])('a faulty module is named, and the next one joins (%#)', (faulty, cause) => {
    const { collection, faults, joined } = join(faulty, lamps);
    expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
    expect(collection.problems.map(({ en }) => en)).toEqual([expect.stringMatching(/^m0.js could not be added: /)]);
    expect(joined).toEqual([{ id: 'lamps', source: 'm1.js' }]);
  });

  test('the second of two with one id is refused', () => {
    expect(join(named({}), named({})).faults[0].message).toMatch(/^m1.js failed: .* taken by m0.js/);
  });

  test("no module can take the id of one of the desktop's targets", () => {
    const add = Array.from({ length: 30 }, (_, index) => named({ id: `game-${index}` }));
    const { machine } = startHeadless({ add });
    machine.settle();
    const ids = machine.targets().flatMap(({ id }) => (id.startsWith('game-') ? [] : id));
    expect(ids).toContain('trash');
    const accepted = ids.filter((id) => join(named({ id })).faults.length === 0);
    const crowded = startHeadless({ add: accepted.map((id) => named({ id })) }).machine;
    crowded.settle();
    const shown = crowded.targets().map(({ id }) => id);
    expect(shown).toContain('close-program');
    expect(new Set(shown).size).toBe(shown.length);
  });

  test('our own games have the shape that is asked of others', () => {
    for (const { id } of BUILT_IN.gameListings) {
      const [game, engine, title] = (['game', 'engine', 'title'] as const).map((part) => BUILT_IN.part(id, part));
      const { icon, name } = BUILT_IN.listing(id)!;
      expect(join({ about: { id: 'copy', name, icon }, game, engine, title }).faults, id).toEqual([]);
    }
  });

  test("the rules' id, the engine's rules and the features are filled in, for instances of classes too", () => {
    class Counting {
      #goal = 2;
      setUp = () => 0;
      legalMoves = () => ['up'];
      play = (count: number) => count + 1;
      score = (count: number) => count;
      isWon(count: number) {
        return count === this.#goal;
      }
    }
    const { collection } = join({ about, game: { ...lamps.game, rules: new Counting() }, engine: { advise() {} } });
    const game = collection.game('one');
    expect([game.rules.id, game.rules.isWon(2), game.engineFeatures]).toEqual([
      'one',
      true,
      ['hints', 'demonstrations'],
    ]);
    expect(collection.part('one', 'engine')!.rules).toBe(game.rules);
  });
});

describe('loading', () => {
  test("a module imports its own files, packages and pictures, and gets the host's classes", async () => {
    const at = folderWith({
      'package.json': '{ "type": "commonjs" }',
      'node_modules/word/index.js': "exports.word = require('node:path').basename('a/Word');",
      'node_modules/lowrez-patience/toolkit.js': 'exports.refuse = () => "another copy";',
      'my #1/ART.PNG': encodePicture(new Machine().frame(), 'png'),
      'my #1/width.ts': `import art from './ART.PNG'; import { spriteFromPng } from 'lowrez-patience/machine';
        export const width: number = await Promise.resolve(import.meta.url.endsWith('game.ts') && spriteFromPng(art).width);`,
      'my #1/game.ts': `import { word } from 'word'; import { width } from './width.js';
        import { refuse } from 'lowrez-patience/toolkit';
        export const about = { id: 'one', name: word + width };
        export default () => refuse('No.');`,
    });
    const { collection, faults } = await loadModules([at('my #1/game.ts')]);
    expect(faults).toEqual([]);
    expect(collection.listing('one')!.name).toBe('Word320');
    expect(collection.part('one', 'default')!(null, null)).toBeInstanceOf(Refusal);
  });

  test.each([
    ['with a byte-order mark', `\uFEFF${PROGRAM}`],
    ['as UTF-16', Buffer.from(`\uFEFF${PROGRAM}`, 'utf16le')],
    ['as CommonJS', "module.exports = { about: { id: 'one', name: 'One' }, default: () => ({ draw() {} }) };"],
  ])('a module may be saved %s, and named twice', async (_, content) => {
    const at = folderWith({ 'one.js': content });
    const { joined, faults } = await loadModules([at('one.js'), `${at()}/./one.js`]);
    expect([joined.map(({ id }) => id), faults]).toEqual([['one'], []]);
  });

  test("the toolkit's example of a program works", async () => {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync(inDocs('toolkit.md'), 'utf8'))!;
    const { collection } = await loadModules([folderWith({ 'ask.js': code })('ask.js')]);
    const [machine, results] = [new Machine(), []];
    machine.run(() => collection.part('ask', 'default')!(machine, { seed: 1, finish: (one) => results.push(one) }));
    click(machine, 'win');
    expect(results).toEqual([{ score: 1, won: true }]);
  });
});

describe('the command line', () => {
  const LAMPS_7 = ['--add', LAMPS, '--game', 'lamps', '--deal', '7'];
  const json = async (...words: string[]) => JSON.parse((await lowrez(...words, '--json')).output);

  test('an added game is solved under its options, and its record replays', async () => {
    const { moves } = await json('solve', ...LAMPS_7, '--options', 'Size = 5');
    const at = folderWith({ 'won.txt': `game: lamps\noptions: size=5\ndeal: 7\nmoves: ${moves.join(' ')}` });
    expect(await json('replay', at('won.txt'), '--add', LAMPS)).toMatchObject({ status: 'won', score: moves.length });
    expect((await json('replay', ...LAMPS_7)).legal).toHaveLength(16);
    expect(await json('find', '--add', LAMPS, '--game', 'lamps', '--kind', 'fair')).toEqual({ game: 'lamps', deal: 1 });
  });

  test('a program that never rests is shot', async () => {
    const at = folderWith({ 'one.js': PROGRAM.replace('draw', 'isAnimating: () => true, draw') });
    const shot = await json('shot', '--add', at('one.js'), '--game', 'one', '--machine', 'pc', '--out', at('a.png'));
    expect(shot).toMatchObject({ game: 'one', deal: 1, machine: 'pc' });
  });

  const FILES = {
    'bare.ts': `export { about, game } from ${JSON.stringify(LAMPS)};`,
    'syntax.ts': '\nexport const about = {;',
    'absent.js': "import { nothing } from 'lowrez-patience/toolkit'; nothing();",
    'web.js': "import 'lowrez-patience/web';",
    'throws.js': "throw 'no luck';",
    'late.js': `import { game as lamps } from ${JSON.stringify(LAMPS)};
      export const about = { id: 'late', name: 'Late' };
      export const game = { ...lamps, rules: { ...lamps.rules, score: function ownFrame() { throw new Error('bang'); } } };`,
    'latin.js': Buffer.from(PROGRAM.replace('One', 'Démineur'), 'latin1'),
    'game.txt': 'game: xvn\ndeal: 1',
  };
  test.each([
    ['deal --game xvn --deal 1 --add @none.js', /none.js failed: there is no such file/],
    ['deal --game xvn --deal 1 --add @syntax.ts', /syntax.ts:2:23: Expected/],
    ['deal --game xvn --deal 1 --add @absent.js', /absent.js:1:10: No matching export .* "nothing"/],
    ['deal --game xvn --deal 1 --add @web.js', /cannot import "lowrez-patience\/web"/],
    ['deal --game xvn --deal 1 --add @latin.js', /about.name .* Save the file as UTF-8/],
    ['find --game hexmines --kind fair --options zones=0', /No deal of hexmines is fair/],
    ['build --out @site --add @throws.js --add @none.js', /throws.js failed: no luck\nerror: .*none.js/],
    ['replay --game late --deal 1 --add @late.js', /late.js failed: bang\n +at .*ownFrame/],
    ['solve --game lamps --deal 1 --add @bare.ts', /lamps has no solver/],
    ['hint --game lamps --deal 1 --add @bare.ts', /lamps gives no hints/],
    ['auto --game lamps --deal 1 --add @bare.ts', /lamps has no computer player/],
    ['find --game lamps --kind fair --add @bare.ts', /lamps has no computer player/],
    ['deal --game dot --deal 1 --add DOT', /dot is a program/],
    ['find --game dot --kind fair --add DOT', /dot is a program/],
    ['deal --game dot --deal 1', /The games are poker/],
    ['deal --game lamps --deal 1 --options size=9 --add @bare.ts', /size cannot be "9". Use 4, 5/],
    ['deal --game lamps --deal 1 --options size=4 lives=1 --add @bare.ts', /Put the options in quotes/],
    ['find --game xvn --kind fair --options size=4', /xvn has no options/],
    ['deal @game.txt --options size=4', /--options goes with --game/],
  ])('%s is refused', async (line, message) => {
    const at = folderWith(FILES);
    const words = line.split(' ').map((word) => (word === 'DOT' ? DOT : word[0] === '@' ? at(word.slice(1)) : word));
    expect(await lowrez(...words)).toEqual({ status: 2, output: expect.stringMatching(message) });
  });
});

describe('scripts', () => {
  const run = (file: string) => runScript(file, { catalogue: SCRIPT_CATALOGUE, update: 'all' });

  test("the manual's script matches its pictures, also when --add names the same module", async () => {
    const tested = await lowrez('test', inDocs('example/lamps'), '--add', LAMPS, 'CI');
    expect(tested).toMatchObject({ status: 0, output: expect.stringContaining('(3 shots)') });
  });

  test.each(['patience', 'cabinet'])('the kit adds modules for %s', async (name) => {
    const script = `program ${name}\nadd ${JSON.stringify(LAMPS)}\nadd: sub\\one.js\ngame lamps\ndeal 7\nsettle\nclick a1\nshot a`;
    expect((await run(folderWith({ 'a.script': script, 'sub/one.js': PROGRAM })('a.script'))).errors).toEqual([]);
  });

  test('a faulty module fails its script, with its line or its stack', async () => {
    const at = folderWith({
      'missing.script': 'add one.js\nadd none.js\nshot a',
      'throws.script': 'add one.js\ngame one\nsettle\nshot a',
      'one.js': PROGRAM.replace('draw() {}', "draw: function ownFrame() { throw new Error('bang'); }"),
    });
    expect((await run(at('missing.script'))).errors).toEqual([
      expect.stringMatching(/script:2: none.js failed: there is no/),
    ]);
    expect((await run(at('throws.script'))).errors).toEqual([
      expect.stringMatching(/one.js failed: bang\n +at .*ownFrame/),
    ]);
  });
});
