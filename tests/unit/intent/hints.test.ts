import { describe, expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { inset, rect, WIDTH, type Rect } from '../../../emu/video/geometry.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { sampleRecord } from '../samples.ts';
import { Hands } from './hands.ts';

/** A table whose hints are the given moves, each after a delay. */
function hinting(game: string, deal: number, moves: readonly string[], settings = {}) {
  const pending: (() => void)[] = [];
  const ask = (task: string, _request: unknown, done: (answer: never) => void) => {
    if (task === 'hint')
      pending.push(() => done({ advice: { move: moves[hands.log.length], reason: 'So.' } } as never));
    return () => {};
  };
  const hands = new Hands('keys', { game, deal, settings }, { reduced: true, host: { solvers: { ask } } });
  const answer = () => {
    pending.shift()!();
    hands.wait(0.1);
  };
  return { hands, answer };
}

test.each(['xvn', 'montecarlo', 'pyramid', 'solitree'])('in %s, H and Enter once or twice play the hint', (game) => {
  const { deal, log } = readRecord(sampleRecord(`${game}-won`));
  // The sample's later moves choose among empty columns, which no hint does.
  const line = log.slice(0, 50);
  const { hands, answer } = hinting(game, deal as number, line);
  line.forEach((move, count) => {
    hands.key('h');
    answer();
    hands.hammer(move === 'stock' ? 1 : 2, 0.12);
    expect(hands.log.slice(count)).toEqual([move]);
  });
});

test('Enter plays nothing while the hint is still on its way', () => {
  const { hands, answer } = hinting('poker', 1, ['c3']);
  hands.key('h');
  hands.wait(0.1);
  hands.hammer(1, 0.1);
  answer();
  hands.hammer(1, 0.1);
  expect(hands.log).toEqual(['c3']);
});

describe.each(MODEL_IDS)('on the %s', (machine) => {
  function hinted(game: string, move: string) {
    const { hands, answer } = hinting(game, 1, [move], { machine });
    const before = hands.machine.frame().pixels;
    hands.key('h');
    answer();
    const after = hands.machine.frame().pixels;
    const read = (pixels: Uint8Array, { x, y, width, height }: Rect) =>
      Array.from(
        { length: width * height },
        (_, at) => pixels[(y + Math.floor(at / width)) * WIDTH + x + (at % width)],
      );
    return { hands, before: (area: Rect) => read(before, area), after: (area: Rect) => read(after, area) };
  }

  test("Poker's hint has a colour that the empty cells lack", () => {
    const { hands, after } = hinted('poker', 'c3');
    const plain = after(inset(hands.target('a1'), -1));
    expect(after(inset(hands.target('c3'), -1)).filter((ink) => !plain.includes(ink)).length).toBeGreaterThan(100);
  });

  test.each(['b-down', 'n-up', 'h-o'])("Quinzaine's hint %s hides no rank, and names the columns", (move) => {
    const { hands, before, after } = hinted('xvn', move);
    const cards = hands.stage.targetsNow().filter(({ id }) => /^[a-o](\*\d+)?$/.test(id));
    const hidden = cards.filter(
      ({ x, y }) => String(before(rect(x + 2, y + 2, 16, 5))) !== String(after(rect(x + 2, y + 2, 16, 5))),
    );
    expect(hidden.map(({ id }) => id)).toEqual([]);
    const tags = cards
      .filter(({ id }) => id.length === 1)
      .map(({ x, y, height }) => String(after(rect(x + 6, y + height + 3, 9, 10))));
    expect(new Set(tags).size).toBe(15);
  });
});
