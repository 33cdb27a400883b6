// The rules pages' pictures, and the line that explains each option.
import { expect, test, vi } from 'vitest';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { Pen } from '../../../src/ui/pen.ts';
import { sit } from './seat.ts';

type Player = ReturnType<typeof sit>;

/** The last paragraph that is drawn. */
function lineOn({ machine, stage }: Player) {
  const paragraph = vi.spyOn(Pen.prototype, 'paragraph');
  machine.invalidate();
  machine.frame();
  const [words] = paragraph.mock.lastCall!;
  paragraph.mockRestore();
  return stage.read(words);
}

const WITH_OPTIONS = BUILT_IN.gameListings
  .filter(({ id }) => BUILT_IN.game(id).rules.options)
  .map(({ id }) => [id, 'p']);

test.each([['xvn', 'o'], ...WITH_OPTIONS])('every option of %s under the key %s has its line', (game, key) => {
  const player = sit({ game, deal: 1 });
  player.press(key);
  const rows = player.stage.scene.shortcuts!().filter(({ id }) => id !== 'start');
  const explained = player.machine.describe()!.lines.map((line) => line.split(': ')[0]);
  expect(explained).toEqual(rows.map(({ label }) => player.stage.read(label)));
});

test('the line follows the focus and the tap, upright too', () => {
  const player = sit({ game: 'hexmines', deal: 1 }, { turned: true, touchScreen: true });
  player.press('p');
  expect(lineOn(player)).toBe('Tap an option to change it.');
  player.tap('option-lives');
  expect(lineOn(player)).toBe('Each mine that you open costs one.');
  player.press('ArrowUp', 'ArrowUp');
  expect(lineOn(player)).toMatch(/^Empty areas/);
});

test('a picture of the rules is put into words, and equal wins are explained', () => {
  const player = sit({ game: 'pyramid', deal: 1 });
  player.click('rules');
  expect(player.text).toContain('Picture: 6 of spades with 7 of diamonds');
  expect(player.text).toContain('Ties: Equal wins: fewer passes');
});

test.each(['poker', 'molecule'])('the rules of %s fit when the monitor turns on a later page', (game) => {
  const player = sit({ game, deal: 1, settings: { language: 'fr', motion: 'reduced' } }, { touchScreen: true });
  const pages = () =>
    Number(/\/(\d+)/.exec(player.machine.targets().find(({ id }) => id === 'more')?.label ?? '/1')![1]);
  player.press('F1');
  for (const upright of [true, false]) {
    for (let page = 1; page < pages(); page++) player.tap('more');
    player.turn(upright);
    const { width, height } = player.stage.bounds;
    expect(
      player.stage.targetsNow().filter((area) => area.x + area.width > width || area.y + area.height > height),
    ).toEqual([]);
  }
});
