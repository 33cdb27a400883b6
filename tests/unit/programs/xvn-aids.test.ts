// What Quinzaine's table shows and does for the player, wide and upright.
import { describe, expect, test, vi } from 'vitest';
import { moveTo, targetNamed } from '../../../emu/input/gestures.ts';
import { centreOf, rect } from '../../../emu/video/geometry.ts';
import { cardAreas, Geometry } from '../../../src/games/xvn/screen/geometry.ts';
import { safeMoves } from '../../../src/games/xvn/safe-moves.ts';
import { xvn } from '../../../src/games/xvn/rules.ts';
import { PAINTS } from '../../../src/ui/paints.ts';
import { Pen } from '../../../src/ui/pen.ts';
import { GameTable } from '../../../src/table/table.ts';
import { cards, sampleRecord } from '../samples.ts';
import { movesOf, sit } from './seat.ts';

const DEAL_1 = { game: 'xvn', deal: 1 };
const TALL = { record: sampleRecord('xvn-tall-column') };
const PHONE = { turned: true, touchScreen: true };

const pixels = (player) => player.machine.frame().pixels.slice();
const labelOf = (player, id) => targetNamed(player.machine, id).label;
const finger = (player, type) => player.machine.input({ type, button: 'left' });

/** The cards whose index, but for its edges, is not as it was. */
function changedCards(player, before) {
  const now = pixels(player);
  const { width: pitch } = player.stage.bounds;
  const differs = ({ x, y, width }) =>
    [3, 4].every(
      (column) => now[(y + 1) * pitch + x + width / 2 + column] !== before[(y + 1) * pitch + x + width / 2 + column],
    );
  return player.stage
    .targetsNow()
    .filter((target) => target.isPiece && differs(target))
    .map(({ id }) => id);
}

/** All that is drawn as text in a frame. */
function textsOf(player) {
  const spy = vi.spyOn(Pen.prototype, 'text');
  player.machine.invalidate();
  player.machine.frame();
  const texts = spy.mock.calls.map(([words]) => player.stage.read(words));
  spy.mockRestore();
  return texts.join(' ');
}

describe('the table', () => {
  test.each([
    ['en', false, 'Goal: move every card to the top.'],
    ['fr', true, 'But : monter toutes les cartes'],
  ])('states the goal at first, in %s', (language, turned, goal) => {
    const player = sit({ ...DEAL_1, settings: { language } }, { turned });
    expect([textsOf(player), player.text]).toEqual([expect.stringContaining(goal), expect.stringContaining(goal)]);
    player.play(...movesOf('xvn-won').slice(0, 10));
    expect(textsOf(player)).not.toContain(goal);
  });

  test('says what an ordered column takes, and that king and ace are not neighbours', () => {
    const player = sit(TALL);
    expect(labelOf(player, 'a')).toMatch(/takes only 7 of diamonds$/);
    expect(labelOf(player, 'b')).toMatch(/takes no card$/);
    expect(labelOf(player, 'd')).not.toContain('takes');
    expect(textsOf(player)).toContain('King and ace are not neighbours.');
    player.drag('c', 'm');
    expect(player.message).toBe('King and ace are not neighbours.');
  });

  test.each(['en', 'fr'])("keeps the panel's cue beside practice and the lamp, in %s", (language) => {
    const host = { solvers: { ask: (_task, _request, done) => (done('winnable'), () => {}) } };
    const player = sit({ game: 'xvn', deal: 2147483647, settings: { language, lamp: true } }, { host });
    const texts = textsOf(player);
    for (const wanted of [/▼ \w/, /Practice|Exercice/, /● /]) expect(texts).toMatch(wanted);
  });
});

describe('pointing at 10♦', () => {
  /** Its twin is h*6, the nines are f*3 and i*2, and the jacks j*7 and o*2. */
  const RELATIVES = ['f*3', 'h*6', 'i*2', 'j*7', 'o*2'];
  const marked = (player, before) => changedCards(player, before).filter((id) => id[0] !== 'd' && id[0] !== 'a');

  test.each(['st', 'pc', 'cga'])('marks its twin and its neighbours on %s, and asks for no more frames', (machine) => {
    const player = sit({ ...DEAL_1, settings: { machine } });
    const before = pixels(player);
    const { x, y, width } = targetNamed(player.machine, 'd*3');
    // The second point is on the line between two columns.
    for (const across of [2, width]) {
      moveTo(player.machine, { x: x + across, y: y + 4 });
      expect(marked(player, before).filter((id) => id[0] !== 'e')).toEqual(RELATIVES);
    }
    expect(player.stage.isAnimating()).toBe(false);
    player.machine.input({ type: 'leave' });
    expect(changedCards(player, before)).toEqual([]);
  });

  test.each([
    ['ArrowRight', 'ArrowDown'],
    ['PadRight', 'PadDown'],
  ])('works by %s, which can go round to a buried card, and is in its label', (right, down) => {
    const player = sit(DEAL_1);
    const before = pixels(player);
    player.press(right);
    while (player.stage.focus.id !== 'd') player.press(right);
    player.press(down, down, down, down, down);
    expect(marked(player, before)).toEqual(RELATIVES);
    expect(labelOf(player, 'd*3')).toContain('Twin: column H, under 5. Neighbour 9 of diamonds: column F, under 2');
  });

  test('works by a tap, until the next move', () => {
    const player = sit(DEAL_1, PHONE);
    const before = pixels(player);
    player.tap('d*3');
    expect(marked(player, before)).toEqual(RELATIVES);
    expect(player.heard.at(-1)).toContain('Twin: column H, under 5.');
    player.tap('g');
    player.play('undo');
    expect(marked(player, before)).toEqual([]);
  });
});

test('a twin inside a fold is drawn whole', () => {
  const player = sit(TALL);
  moveTo(player.machine, 'a');
  const { x, y, height } = targetNamed(player.machine, 'o*13');
  const now = pixels(player);
  const edge = Array.from({ length: 16 }, (_, row) => now[(y + row) * 320 + x]);
  expect([height, edge.filter((pixel) => pixel === PAINTS.st.red).length]).toEqual([3, 8]);
});

describe('the control panel', () => {
  test("has the manual's four commands first, and every other command", () => {
    const player = sit(DEAL_1);
    const all = player.game.shortcuts().map(({ id }) => (id === 'menu' ? 'close' : id));
    player.click('menu');
    expect(player.ids().slice(0, 4)).toEqual(['show-moves', 'locate', 'undo-mode', 'quit']);
    expect(player.ids().sort()).toEqual(all.sort());
    player.press('h');
    expect([player.scene, player.game.marks.length]).toEqual(['game', 2]);
  });

  test.each([true, false])('has rows of 44 CSS pixels for a finger, with upright %s', (turned) => {
    const player = sit({ ...DEAL_1, settings: { language: 'fr' } }, { turned, touchScreen: true });
    player.stage.onShortened = (text) => expect.fail(text);
    player.tap('menu');
    const { bounds } = player.stage;
    const small = player.stage
      .targetsNow()
      .filter(({ y, height }) => height < 23 || y < 0 || y + height > bounds.height);
    expect([player.scene, small]).toEqual(['game-menu', []]);
  });
});

describe('safe cards', () => {
  const won = movesOf('xvn-won');
  const trial = new GameTable(xvn, 1);
  /** The place in the sample game of the first move that leaves a safe card. */
  const first = won.findIndex((move) => (trial.play(move), safeMoves(trial.position).length > 0));
  const safe = safeMoves(trial.position);
  function atFirstSafeCard(settings) {
    const player = sit(DEAL_1);
    player.game.play(...won.slice(0, first));
    player.app.system.change(settings);
    player.play(won[first]);
    return player;
  }

  test('stay unless the option is on', () => {
    expect(atFirstSafeCard({}).table.log).toEqual(won.slice(0, first + 1));
  });

  test('follow a move as moves of the record, and go back with it at the usual cost', () => {
    const player = atFirstSafeCard({ playsSafeCards: true });
    const { score } = player.table;
    expect(player.table.log.slice(first)).toEqual([won[first], ...safe]);
    player.press('u');
    expect(player.table.line).toEqual(won.slice(0, first));
    player.press('y');
    expect([player.table.line.slice(first), player.table.score]).toEqual([
      [won[first], ...safe],
      score + 2 * (1 + safe.length),
    ]);
  });

  test('go back with it after a reload too', () => {
    const { disk } = atFirstSafeCard({ playsSafeCards: true });
    const player = sit(DEAL_1, { disk });
    player.press('z', 'Enter');
    expect(player.table.line).toEqual(won.slice(0, first));
  });

  test('that the player moves take no other move back', () => {
    const player = atFirstSafeCard({});
    player.app.system.change({ playsSafeCards: true });
    player.play(safe[0], 'undo');
    expect(player.table.line).toEqual(won.slice(0, first + 1));
  });
});

describe('on an upright phone', () => {
  test('a finger slides to each of 24 cards, and picks one', () => {
    const player = sit(TALL, PHONE);
    const areaOf = (id) => player.stage.targetsNow().find((target) => target.id === id)!;
    expect(areaOf('o').width).toBe(24);
    moveTo(player.machine, centreOf(areaOf('o')), true);
    finger(player, 'down');
    for (const count of [...Array.from({ length: 23 }, (_, index) => 24 - index), 2]) {
      moveTo(player.machine, centreOf(areaOf(`o*${count}`)), true);
      player.machine.frame();
      expect(player.stage.activeId).toBe(`o*${count}`);
    }
    finger(player, 'up');
    expect(player.table.log.at(-1)).toBe('o-f*2');
  });

  test.each([0, 14])('each of 32 cards in column %i has rows of its own, whatever the other bank holds', (tall) => {
    const column = cards('6H 7H '.repeat(16));
    for (const others of [1, 7, 13, 32]) {
      const columns = Array.from({ length: 15 }, (_, index) => (index === tall ? column : column.slice(0, others)));
      const lane = new Geometry(rect(0, 0, 200, 320), columns).lane(tall);
      const areas = cardAreas(column, lane, 'compact');
      expect(Math.min(...areas.map(({ height }) => height))).toBeGreaterThanOrEqual(others > 7 ? 2 : 4);
      expect(areas[31].y + areas[31].height).toBeLessThanOrEqual(lane.bottom);
    }
  });

  test.each([
    ['Where to?', ['e'], 'down-S'],
    ['HELP, Tap: next', ['menu', 'show-moves'], 'next-move'],
    ['LOCATE', ['menu', 'locate', '7H'], 'KS'],
    ['UNDO, Tap: undo', ['menu', 'undo-mode'], 'undo'],
  ])('%s survives turning, and works by touch', (mode, path, next) => {
    const player = sit(TALL, PHONE);
    player.tap(...path);
    const [upright, record] = [pixels(player), player.app.record()];
    player.turn(false);
    expect([player.text, player.ids()]).toEqual([
      expect.stringContaining(mode),
      expect.arrayContaining(['back', next]),
    ]);
    player.turn(true);
    expect([pixels(player).every((pixel, index) => pixel === upright[index]), player.app.record()]).toEqual([
      true,
      record,
    ]);
    const heard = player.heard.length;
    player.tap(next);
    expect(player.heard.length).toBeGreaterThan(heard);
  });

  test('turning in mid-drag puts the cards back', () => {
    const player = sit(TALL, PHONE);
    const [before, record] = [pixels(player), player.app.record()];
    moveTo(player.machine, 'c*3', true);
    finger(player, 'down');
    moveTo(player.machine, 'j', true);
    player.turn(false);
    finger(player, 'up');
    player.turn(true);
    expect([pixels(player).every((pixel, index) => pixel === before[index]), player.app.record()]).toEqual([
      true,
      record,
    ]);
  });

  test('Blocked is answered by touch', () => {
    const player = sit({ game: 'xvn', deal: 2 }, PHONE);
    player.play(...movesOf('xvn-blocked'));
    player.tap('undo');
    expect([player.scene, player.table.status]).toEqual(['game', 'playing']);
  });
});
