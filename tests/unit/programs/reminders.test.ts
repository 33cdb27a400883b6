import { describe, expect, test, vi } from 'vitest';
import { targetNamed } from '../../../emu/input/gestures.ts';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { centreOf } from '../../../emu/video/geometry.ts';
import { rankLabel, rankOf } from '../../../src/cards/card.ts';
import { cardInPlay, type SoliTreePosition } from '../../../src/games/solitree/rules.ts';
import { Pen } from '../../../src/ui/pen.ts';
import { sit } from './seat.ts';

describe('the table shows', () => {
  function wordsOn({ machine }: ReturnType<typeof sit>) {
    const text = vi.spyOn(Pen.prototype, 'text');
    machine.invalidate();
    machine.frame();
    const words = text.mock.calls.map(([drawn]) => (typeof drawn === 'string' ? drawn : drawn.en));
    text.mockRestore();
    return words.join(' ');
  }

  test("Pyramid's values, and the partner of the chosen card", () => {
    const player = sit({ game: 'pyramid', deal: 1 });
    expect(wordsOn(player)).toContain('A=1 J=11 Q=12 K=13');
    player.click('AS');
    expect(wordsOn(player)).toContain('Choice +Q');
  });

  test('the two ranks that fit in Soli-Tree, round the corner too', () => {
    const player = sit({ game: 'solitree', deal: 1 });
    const seen = new Set<string>();
    for (let turn = 0; turn < 22; turn++) {
      const inPlay = rankLabel(rankOf(cardInPlay(player.game.table.position as SoliTreePosition)));
      seen.add(`${inPlay}: ${/\w+ or \w+/.exec(wordsOn(player))![0]}`);
      player.play('stock');
    }
    expect([...seen]).toEqual(expect.arrayContaining(['A: K or 2', 'Q: J or K', '7: 6 or 8']));
  });

  test.each(MODEL_IDS)('shade on the far cards of Monte Carlo, and none on its gaps, on %s', (machine) => {
    const player = sit({ game: 'montecarlo', deal: 1, settings: { machine } });
    const places = ['7C', 'JD'].map((id) => centreOf(targetNamed(player.machine, id)));
    const rows = () =>
      places.map(({ x, y }) =>
        player.machine
          .frame()
          .pixels.subarray(320 * y + x - 8, 320 * (y + 1) + x + 8)
          .filter((_, at) => at % 320 < 16)
          .join(),
      );
    player.play('7C-7H');
    const before = rows();
    player.click('AH');
    expect(rows().map((row, at) => row === before[at])).toEqual([true, false]);
  });

  test('what each foundation of Auld Lang Syne needs', () => {
    const player = sit({ game: 'auldlangsyne', deal: 1 });
    while (player.game.table.score === 0) player.play(player.game.table.legalMoves()[0]);
    expect(wordsOn(player)).toContain('→3 →2 →2 →2');
  });
});
