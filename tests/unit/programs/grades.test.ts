import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { difficultyOf, gradeWithin, limitsFor } from '../../../src/engine/difficulty.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { shippedDeals, unpackDeals } from '../../../src/table/daily.ts';
import { dealsOfGrade, GRADES } from '../../../src/table/grades.ts';
import { GameTable } from '../../../src/table/table.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { gameOf } from '../../built-in.ts';
import { lowrez } from '../kit/helpers.ts';
import { dataFile } from '../samples.ts';
import { sit } from './seat.ts';

const GRADED = BUILT_IN.gameListings.map(({ id }) => id).filter((id) => gameOf(id).grades);
/** It finds no deals, and answers only the lamp. */
const SILENT = { solvers: { ask: (task, _, done) => (task === 'verdict' && done('winnable'), () => {}) } };

const gradeOfTable = ({ game: { game, table } }) =>
  GRADES.find((grade) => dealsOfGrade(game, grade).includes(table.deal));

test('limits cut the deals into thirds, and equals share a grade', () => {
  const difficulties = [90, 10, 20, 20, 50, 60, 70, 80, 20];
  const limits = limitsFor(difficulties);
  expect(difficulties.map((one) => gradeWithin(limits, one)[0]).join('')).toBe('heeemmhhe');
});

describe.each(GRADED)('%s', (id) => {
  const game = gameOf(id);

  test('each shipped deal has a grade, and measuring again gives the same', () => {
    const lists = GRADES.map((grade) => dealsOfGrade(game, grade));
    expect(lists.flat()).toHaveLength(unpackDeals(shippedDeals(game)).length);
    expect(Math.min(...lists.map(({ length }) => length))).toBeGreaterThan(400);
    const difficulty = (deal) => difficultyOf(BUILT_IN.part(id, 'engine'), new GameTable(game.rules, deal).position);
    expect(lists.map((deals) => gradeWithin(game.grades.limits, difficulty(deals.at(-1))))).toEqual(GRADES);
  });

  test('the grade fits beside the other notes', () => {
    const [deal] = dealsOfGrade(game, 'medium');
    const player = sit({ game: id, deal, settings: { grade: 'medium', lamp: true } }, { host: SILENT });
    expect(player.text).toMatch(/Medium.*Practice/s);
    for (const language of LANGUAGES) {
      player.app.system.change({ language });
      player.turn(true);
      player.turn(false);
    }
  });
});

test('the chosen grade is stored, dealt at once with no engine, and named on the table', () => {
  const player = sit({ game: 'pyramid', deal: 1 }, { host: SILENT });
  for (const [grade, name] of [
    ['easy', 'Easy'],
    ['medium', 'Medium'],
    ['hard', 'Hard'],
  ]) {
    player.press('o');
    player.click('grade');
    player.press('Escape');
    expect(player.file('SETTINGS.INF').grade).toBe(grade);
    for (let deals = 0; deals < 3; deals++) {
      player.press('n');
      expect([gradeOfTable(player), player.game.attempt.save.kind]).toEqual([grade, 'fair']);
      expect(player.text).toContain(name);
    }
  }
});

test('stored settings with a grade open', () => {
  const disk = new Disk();
  disk.write('SETTINGS.INF', dataFile('formats/settings-2-grade.json'));
  expect(gradeOfTable(sit({ game: 'montecarlo' }, { disk, host: SILENT }))).toBe('hard');
});

test('the daily deal stays the same, and shows its own grade', () => {
  const [plain, ...graded] = ['any', ...GRADES].map((grade) => {
    const player = sit({ game: 'solitree', deal: 1, settings: { grade } }, { host: SILENT });
    player.press('t');
    return player;
  });
  for (const player of graded) {
    expect(player.table.deal).toBe(plain.table.deal);
    expect(player.text.toLowerCase()).toContain(gradeOfTable(plain));
  }
});

test.for([
  ['poker', 'fair'],
  ['pyramid', 'any'],
])('in %s with %s deals, Options say that the grade does not apply', ([game, deals]) => {
  const player = sit({ game, settings: { grade: 'hard', deals } }, { host: SILENT });
  expect([gradeOfTable(player), player.text.includes('Hard')]).toEqual([undefined, false]);
  player.press('o');
  expect(player.machine.targets().find(({ id }) => id === 'grade').label).toContain('Hard → Any');
});

describe('find --grade', () => {
  const find = (words: string) => lowrez('find', '--kind', 'fair', ...words.split(' '));

  test('agrees with the shipped grades', async () => {
    const { output } = await find('--game montecarlo --grade Hard --from 1000000 --count 2 --json');
    const expected = dealsOfGrade(gameOf('montecarlo'), 'hard').slice(0, 2);
    expect(output.match(/.+/g).map((line) => JSON.parse(line))).toEqual(
      expected.map((deal) => ({ game: 'montecarlo', deal, grade: 'hard' })),
    );
  });

  test.for([
    ['--game poker --grade easy', 'The deals of poker have no grades.'],
    ['--game xvn --grade fiendish', 'easy, medium, hard'],
  ])('%s is refused', async ([words, message]) => {
    expect(await find(words)).toEqual({ status: 2, output: expect.stringContaining(message) });
  });
});
