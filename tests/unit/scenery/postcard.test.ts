import { expect, test, vi } from 'vitest';
import { MODELS } from '../../../emu/machines/model.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { finale } from '../../../src/games/xvn/finale.ts';
import '../../../src/text/all-languages.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { Pen } from '../../../src/ui/pen.ts';
import { sampleRecord } from '../samples.ts';

const table = readRecord(sampleRecord('xvn-won'));

function written(language, [width, height], game = table) {
  const surface = new Surface(width, height);
  const text = vi.spyOn(surface, 'text');
  const onMisfit = (problem) => expect.fail(problem);
  finale.draw(new Pen(surface, { model: MODELS.st, language, onMisfit }), finale.seconds, game);
  return text.mock.calls.map(([, words, , y]) => ({ words, y }));
}

test("the postcard has a postmark and the player's result", () => {
  const lines = written('en', [320, 200]).map(({ words }) => words);
  expect(lines).toEqual(
    expect.arrayContaining([
      'TOULOUSE',
      `Deal ${Number(table.deal)}`,
      `Moves ${table.score + 104}`,
      `Score ${table.score}`,
    ]),
  );
});

test.each(LANGUAGES)('its lines do not overlap in %s, even with the largest numbers', (language) => {
  const longest = { position: table.position, deal: 2_147_483_647, score: 99_999 };
  for (const size of [
    [320, 200],
    [200, 320],
  ]) {
    const tops = written(language, size, longest)
      .slice(0, -3)
      .map(({ y }) => y);
    expect(tops.length).toBeGreaterThan(3);
    tops.slice(1).forEach((top, line) => expect(top - tops[line]).toBeGreaterThanOrEqual(12));
  }
});
