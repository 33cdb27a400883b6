// An undo is practice only if the move showed something new, and the first such undo asks.
import { describe, expect, test } from 'vitest';
import { Random } from '../../../emu/random.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { mariant, spider } from '../../../src/games/spider/rules.ts';
import type { GameRules } from '../../../src/table/rules.ts';
import { GameTable } from '../../../src/table/table.ts';
import { playbackOf } from '../kit/helpers.ts';
import { movesOf, sit } from './seat.ts';
import { sharedStore, Tab } from './tabs.ts';

const TREE = { game: 'solitree', deal: 1, settings: { motion: 'reduced' } } as const;
const isPractice = (player: ReturnType<typeof sit>) => player.game.attempt.save.practice;
const rulesOf = (game: string) => readRecord(`game: ${game}\ndeal: 1`).rules;

/** The cards in sight, worked out apart from `reveals`. Spider's are named by their place, as each has a twin. */
function inSight(id: string, position): unknown[] {
  if (id === 'poker') return [...position.grid, position.stock[0]];
  if (id === 'montecarlo') return position.grid;
  if (id === 'auldlangsyne') return position.reserves.flat();
  if (position.triangle) return [...position.triangle, ...(position.waste ?? position.played)];
  const turned = position.faceDown.map((count: number, column: number) => `${column} ${count}`);
  return [...turned, `stock ${position.stock.length}`];
}

test.each<GameRules>([
  ...['poker', 'montecarlo', 'pyramid', 'pyramid-beginner', 'solitree', 'auldlangsyne'].map(rulesOf),
  spider,
  mariant,
])('a move of $id reveals exactly when a card comes into sight for the first time', (rules) => {
  const random = new Random(5);
  const answers = new Set<boolean>();
  for (let deal = 1; deal <= 3; deal++) {
    const table = new GameTable(rules, deal);
    const seen = new Set([null, undefined, ...inSight(rules.id, table.position)]);
    while (table.status === 'playing' && table.log.length < 90) {
      const legal = table.legalMoves();
      table.play(legal[random.below(legal.length)]);
      const before = seen.size;
      for (const card of inSight(rules.id, table.position)) seen.add(card);
      expect(table.hasRevealed(1), table.log.join(' ')).toBe(seen.size > before);
      answers.add(seen.size > before);
    }
  }
  expect(answers.size).toBe(2);
});

test('every move reveals in a game that hides something and does not say what', () => {
  const rules = { ...rulesOf('solitree'), reveals: undefined };
  expect(new GameTable(rules, 1, ['3C', 'undo']).hasPeeked).toBe(true);
  expect(new GameTable({ ...rules, hidesInformation: false }, 1, ['stock', 'undo']).hasPeeked).toBe(false);
});

describe('a free undo', () => {
  test('leaves a win in the score table, over a redo, a restart and a reload', () => {
    const first = sit(TREE);
    first.click('3C', '4C', 'undo', 'redo', 'menu', 'restart');
    expect(first.text).not.toContain('practice');
    first.click('yes', '3C');
    const player = sit({}, { disk: first.disk });
    player.click('undo');
    player.game.play(...movesOf('solitree-won'));
    player.machine.settle();
    expect([player.scene, isPractice(player)]).toEqual(['name-entry', false]);
  });

  test("goes back through Pyramid's second pass and redeal, and stops at the first pass", () => {
    const player = sit({ game: 'pyramid-beginner', deal: 1 });
    player.play(...Array(28).fill('stock'));
    player.press('u', 'u', 'u', 'u');
    expect([player.scene, player.table.line.length, isPractice(player)]).toEqual(['game', 24, false]);
    player.press('u');
    expect([player.scene, player.table.line.length]).toEqual(['confirm-undo', 24]);
  });

  test('is not practice in a record either', () => {
    const opened = (moves: string) => isPractice(sit({ record: `game: solitree\ndeal: 1\nmoves: ${moves}` }));
    expect(['3C undo', 'stock undo'].map(opened)).toEqual([false, true]);
  });
});

describe('the first undo that is not free', () => {
  const asked = () => {
    const player = sit(TREE);
    player.press('s', 's', 'u');
    return player;
  };

  test('changes nothing if it is declined, or the page is reloaded', () => {
    const player = asked();
    expect(isPractice(sit({}, { disk: player.disk }))).toBe(false);
    player.click('cancel');
    expect([player.table.log, isPractice(player)]).toEqual([['stock', 'stock'], false]);
  });

  test.each(['Enter', 'u', 'Ctrl+z', 'PadL'])('is confirmed by %s, and the next does not ask', (key) => {
    const player = asked();
    player.press(key, 'u', 'y', 'y');
    expect([player.table.log.join(' '), isPractice(player)]).toEqual(['stock stock undo undo stock stock', true]);
  });

  test('costs nothing if it is answered by redo', () => {
    const player = asked();
    player.press('y', 'u');
    expect([player.table.log.slice(2), player.scene, isPractice(player)]).toEqual([
      ['undo', 'stock'],
      'confirm-undo',
      false,
    ]);
  });

  test('is agreed to by a script that goes on playing', () => {
    const playback = playbackOf(
      'game solitree\ndeal 1\nsettle\nclick stock\nclick undo\nwait 2\nclick 3C\nclick undo\nsettle',
    );
    playback.finish();
    expect(playback.machine.describe()!.lines).toContain('Practice');
    expect(playback.machine.targets().map(({ id }) => id)).toContain('3C');
  });

  test('is out of date once another tab has moved', async () => {
    const storage = sharedStore();
    const first = await new Tab(storage).visit(TREE);
    first.player.click('3C');
    await first.store();
    const second = await new Tab(storage).visit();
    await second.press('s', 'u');
    await first.store();
    await first.press('u');
    expect(first.player.scene).toBe('confirm-undo');
    await second.press('Escape', 's');
    await first.store();
    expect([first.player.scene, first.player.table.line.length, isPractice(first.player)]).toEqual(['game', 3, false]);
  });

  test('stops a key that is held down or hammered', () => {
    const { machine, ...player } = sit(TREE);
    player.play('stock');
    for (let count = 0; count < 60; count++) {
      machine.input({ type: 'keydown', key: 'Ctrl+z', repeat: count > 5 });
      machine.advance(12);
    }
    expect(player.stage.scene.id).toBe('confirm-undo');
  });

  test('asks when a replay is taken over, too', () => {
    const player = sit(TREE);
    player.click('stock', 'menu', 'review', 'replay', 'take-over');
    expect(player.scene).toBe('confirm-undo');
    player.click('yes');
    expect([player.scene, player.table.line, isPractice(player)]).toEqual(['game', [], true]);
  });

  test("does not ask in someone else's game, which is practice already", () => {
    const player = sit();
    player.open('game: solitree\ndeal: 1\nmoves: stock');
    player.click('undo');
    expect([player.table.line, isPractice(player)]).toEqual([[], true]);
  });
});
