// A game ends in one box, which ranks a win among its equals and loses no score.
import { describe, expect, test } from 'vitest';
import { Disk } from '../../../emu/disk/disk.ts';
import { readRecord, solve } from '../../../src/games/rulebook.ts';
import { dataFile, sampleRecord } from '../samples.ts';
import { movesOf, sit } from './seat.ts';

const STILL = { motion: 'reduced' } as const;
/** Par is given, as finding it takes seconds. */
const solvers = {
  ask(_task, _request, done) {
    done({ verdict: 'winnable', moves: ['any'], score: 84 });
    return () => {};
  },
};

/** Plays a sample record as the player's own game, in one action. */
function finish(sample: string, options = {}) {
  const { rules, deal, log } = readRecord(sampleRecord(sample));
  const host = sample.match(/xvn|poker/) ? { solvers } : {};
  const player = sit({ game: rules.id, deal: deal as number, settings: STILL }, { ...options, host });
  player.game.play(...log);
  player.machine.settle();
  return player;
}

const win = (options = {}) => finish('solitree-won', options);
const names = (player, file = 'SOLITREE.SCR') =>
  player
    .file(file)
    ?.entries.map(({ name }) => name)
    .join(' ');

/** Ten equal wins, as release 1 stored them. */
const fullOf = (file: string, score: number) => {
  const entries = [...'abcdefghij'].map((name) => ({ id: name, name, score, won: true, day: '2025-12-01' }));
  return new Disk(new Map([[file, JSON.stringify({ version: 1, entries })]]));
};

describe('equal wins', () => {
  test.each([
    ['solitree', 28, 'Stock'],
    ['pyramid', 52, 'Passes'],
    ['montecarlo', 52, 'Rounds'],
    ['auldlangsyne', 48, 'Early'],
  ])('a table of %s that release 1 filled can be entered again', (game, score, heading) => {
    const file = `${{ montecarlo: 'MONTE', auldlangsyne: 'AULDLANG' }[game] ?? game.toUpperCase()}.SCR`;
    const player = finish(`${game}-won`, { disk: fullOf(file, score) });
    player.press('Z', 'Enter');
    expect(names(player, file)).toBe('Z a b c d e f g h i');
    expect(player.text).toMatch(new RegExp(`1\\. Z, ${score}, 2026-01-01, ${heading}: \\d+, Time: 0:00`));
  });

  test('are timed from the first move, over a reload, and a long absence counts as two minutes', () => {
    const moves = movesOf('solitree-won');
    const wait = ({ machine }, seconds: number) => machine.advance(seconds * machine.model.ticksPerSecond);
    const first = sit({ game: 'solitree', deal: 1, settings: STILL });
    for (const [index, seconds] of [50, 7, 9000].entries()) {
      wait(first, seconds);
      first.play(moves[index]);
    }
    const player = sit({ settings: STILL }, { disk: first.disk });
    wait(player, 3);
    player.play(...moves.slice(3));
    expect(player.text).toContain('Time: 2:10');
  });

  test('have no time if the game was begun in release 1', () => {
    const [move, ...rest] = movesOf('solitree-won');
    const record = `game: solitree\ndeal: 1\nmoves: ${move}`;
    const save = { id: 'old', record, kind: 'chosen', practice: false, begun: true, concluded: false };
    const disk = new Disk(new Map([['SOLITREE.SAV', JSON.stringify({ version: 1, saves: [save] })]]));
    const player = sit({ game: 'solitree', settings: STILL }, { disk });
    player.play(...rest);
    expect([player.scene, player.text.includes('Time')]).toEqual(['name-entry', false]);
  });

  test('open whole from an export of the third version of the scores', () => {
    const importer = sit();
    importer.open(dataFile('formats/disk-2-ties.json'));
    importer.click('replace');
    const player = sit({ game: 'solitree', deal: 9 }, { disk: importer.disk });
    player.click('menu', 'scores');
    expect(player.text).toMatch(/1\. Zoé, 28, 2026-01-01, Stock: \d+, Time: 0:42/);
    player.click('name');
    expect(player.machine.describe()!.field!.text).toBe('Zoé');
  });

  test('stay in order of age in Quinzaine, which says how to clear ten perfect scores', () => {
    const player = finish('xvn-won', { disk: fullOf('XVN.SCR', 0) });
    expect([player.scene, player.text]).toEqual(['result', expect.stringContaining('delete XVN.SCR')]);
    expect(player.text).not.toContain('Time');
  });
});

describe('the box', () => {
  test('has the result, the place, the streak, the name and the ways on together', () => {
    const player = sit({ game: 'solitree', deal: 'daily', settings: STILL });
    player.play(...solve(player.table).moves);
    expect(player.text).toMatch(/^You win!\nScore: 28\..*\nDaily streak: 1 day\.\nA high score! Place 1/);
    expect(player.ids()).toEqual(expect.arrayContaining(['key-A', 'ok', 'cancel', 'new', 'restart', 'quit']));
    player.click('key-A', 'today');
    expect([player.scene, names(player)]).toEqual(['today', 'A']);
  });

  test('calls no loss a high score, and enters one only if asked', () => {
    const first = win();
    first.press('A', 'Enter');
    const player = finish('poker-reading-order', { disk: first.disk });
    expect(player.text).not.toMatch(/high score/i);
    expect(player.text).toMatch(/Par, .*84\nYou may put a name to it/);
    player.click('new');
    expect(names(player, 'POKER.SCR')).toBeUndefined();
  });

  test.each([
    ['Enter takes it', ['Enter'], 'Ann Ann'],
    ['typing replaces it', ['B', 'o', 'Enter'], 'Ann Bo'],
    ['an empty one cancels the entry', ['Backspace', 'Enter'], 'Ann'],
    ['Escape passes', ['Escape'], 'Ann'],
  ])('offers the last name again: %s', (_, keys, expected) => {
    const first = win();
    first.press('A', 'n', 'n', 'Enter');
    first.disk.remove('SOLITREE.PRA');
    const player = win({ disk: first.disk });
    expect(player.machine.describe()!.field!.text).toBe('Ann');
    player.press(...keys);
    expect(names(player)).toBe(expected);
  });

  test.each(['new', 'restart', 'quit'])('keeps a score that is left by %s with no name', (way) => {
    const player = win();
    player.click(way);
    const later = sit({ game: 'solitree', deal: 2 }, { disk: player.disk });
    later.click('menu', 'scores', 'name', 'key-A', 'ok');
    expect(names(later)).toBe('A');
  });

  test('comes back after a reload, and keeps a half-typed name when the phone is turned', () => {
    const player = sit({ settings: STILL }, { disk: win().disk, touchScreen: true });
    player.tap('key-Z');
    player.turn(true);
    player.tap('key-O', 'ok');
    player.turn(false);
    expect(names(player)).toBe('ZO');
  });

  test('enters a score once, however often Enter is pressed', () => {
    const player = win();
    player.press('A', 'Enter', 'Enter', 'Enter');
    expect([names(player), player.scene, player.table.log]).toEqual(['A', 'game', []]);
  });

  test('shows a score below zero, which enters no table', () => {
    const player = sit({ game: 'spider-1', deal: 1, settings: STILL });
    const move = player.game.table.legalMoves()[0];
    player.game.play(...Array.from({ length: 260 }, () => [move, 'undo']).flat(), 'resign');
    player.play();
    expect([player.scene, player.text]).toEqual(['result', expect.stringContaining('Score: -20')]);
  });
});
