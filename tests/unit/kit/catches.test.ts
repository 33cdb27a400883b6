// The smallest faults that a tolerance would hide, made on purpose in a real screen.
import { expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { checkScreen, describeCheck } from '../../../src/library/kit.ts';
import { WIDTH } from '../../../emu/video/geometry.ts';
import { stPalette } from '../../../emu/video/palette.ts';
import { cardCode } from '../../../src/cards/card.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { folderWith, lastFrame, playbackOf } from './helpers.ts';

const CARDS = readRecord('game: montecarlo\ndeal: 1').cards.map(cardCode);
const dealing = (cards: string[]) => `game montecarlo\ncards ${cards.join(' ')}\nsettle`;

function tableOn(model) {
  const playback = playbackOf(dealing(CARDS), model);
  playback.finish();
  const { machine } = playback;
  const path = folderWith();
  const check = (frame) => checkScreen(frame, { reference: path('table.png'), evidence: path('table'), update: 'new' });
  expect([check(machine.frame()).outcome, check(machine.frame()).outcome]).toEqual(['written', 'matched']);
  return { machine, check, card: machine.targets().find(({ id }) => id === '7H') };
}

const isWithin = (box, { x, y, width, height }, slack = 0) =>
  box.x >= x && box.y >= y && box.x + box.width <= x + width + slack && box.y + box.height <= y + height;

test.for(MODEL_IDS)('a card shifted by one pixel, on %s', (model) => {
  const { machine, check, card } = tableOn(model);
  const pixels = machine.frame().pixels.slice();
  for (let y = card.y; y < card.y + card.height; y++) {
    const start = y * WIDTH + card.x;
    pixels.copyWithin(start + 1, start, start + card.width);
  }
  const { outcome, difference } = check({ ...machine.frame(), pixels });
  expect([outcome, difference.kind, isWithin(difference.box, card, 1)]).toEqual(['different', 'drawing', true]);
});

test.for(MODEL_IDS)('hearts swapped for diamonds on one card, on %s', (model) => {
  const { check, card } = tableOn(model);
  // The seven of diamonds is face down in the reserve.
  const swapped = CARDS.map((code) => ({ '7H': '7D', '7D': '7H' })[code] ?? code);
  const { outcome, difference } = check(lastFrame(dealing(swapped), model));
  expect([outcome, difference.kind, isWithin(difference.box, card)]).toEqual(['different', 'drawing', true]);
});

test('one palette entry changed by one level', () => {
  const { machine, check } = tableOn('st');
  const { pixels, palette } = machine.frame();
  const felt = pixels.at(-1);
  const result = check({ pixels, palette: stPalette(palette.words.with(felt, palette.words[felt] ^ 1)) });
  expect(result.difference).toMatchObject({ kind: 'palette', pixels: pixels.filter((entry) => entry === felt).length });
  expect(describeCheck(result)).toContain(`the palette changed (entry ${felt} from #`);
});
