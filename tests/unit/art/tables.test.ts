// Every game's table, on every machine and both ways up.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { comparePictures } from '../../../emu/pictures/compare.ts';
import { decodePicture, encodePicture, formatsFor } from '../../../emu/pictures/formats.ts';
import { pictureOf } from '../../../emu/pictures/picture.ts';
import { hardwareFrame } from '../../../emu/video/frame.ts';
import { inset, type Rect } from '../../../emu/video/geometry.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { deckOf } from '../../../src/cards/screen/deck.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { drawGround, prepared } from '../../../src/programs/play/backdrop.ts';
import { PAINTS } from '../../../src/ui/paints.ts';
import { Pen } from '../../../src/ui/pen.ts';
import { movesOf, sit } from '../programs/seat.ts';
import { contrast, distance, lightOf, pixelsOf } from './light.ts';

const GAMES = BUILT_IN.gameListings.map(({ id }) => id);
const STILL = { prefersReducedMotion: () => true };

afterEach(() => void vi.restoreAllMocks());

function pixelsIn({ width, height, pixels }: Sprite, area: Rect, hole?: Rect) {
  const found: number[] = [];
  for (let y = Math.max(0, area.y); y < Math.min(height, area.y + area.height); y++) {
    for (let x = Math.max(0, area.x); x < Math.min(width, area.x + area.width); x++) {
      if (!hole || x < hole.x || y < hole.y || x >= hole.x + hole.width || y >= hole.y + hole.height)
        found.push(pixels[y * width + x]);
    }
  }
  return found;
}

/** The words that the view writes with less than a contrast of 3 against the pixels that touch their letters. */
function faintWords({ game, machine }: ReturnType<typeof sit>, pen: Pen) {
  const { surface } = pen;
  const faint: string[] = [];
  vi.spyOn(surface, 'text').mockImplementation((font, text, x, y, ink) => {
    const letters = new Surface(font.measure(text) + 2, font.height + 2);
    letters.text(font, text, 1, 1, 0);
    const isLetter = (at: number) => letters.pixels[at] === 0;
    const around = [...letters.pixels.keys()]
      .filter((at) => !isLetter(at) && [1, -1, letters.width, -letters.width].some((step) => isLetter(at + step)))
      .map(
        (at) => surface.pixels[(y - 1 + Math.floor(at / letters.width)) * surface.width + x - 1 + (at % letters.width)],
      )
      .filter((pixel) => pixel !== undefined);
    if (contrast(machine.palette, pixelsOf(ink), around) < 3) faint.push(text);
    return Surface.prototype.text.call(surface, font, text, x, y, ink);
  });
  game.view.draw(pen);
  game.view.drawOver?.(pen);
  return faint;
}

test('each game has a table and a finale, and shares them only with other ways of playing it', () => {
  const families = new Set(BUILT_IN.gameListings.map(({ id, variant }) => variant?.of ?? id.replace(/-\d$/, '')));
  for (const parts of [GAMES.map((id) => BUILT_IN.game(id).scenery), GAMES.map((id) => BUILT_IN.part(id, 'finale'))]) {
    expect(parts).not.toContain(undefined);
    expect(new Set(parts).size).toBeGreaterThanOrEqual(families.size);
  }
});

describe.each(GAMES)('%s', (id) => {
  const scenery = BUILT_IN.game(id).scenery!;

  test.each(MODEL_IDS)('on the %s keeps its cards, words and rings clear of the ground, and rests', (model) => {
    const player = sit({ game: id, deal: 1, settings: { machine: model } }, { host: STILL });
    const { machine, stage, game } = player;
    const paints = PAINTS[model];
    const { palette, roles } = prepared(scenery, stage);
    for (const isTurned of [false, true]) {
      player.turn(isTurned);
      const { width, height } = stage.bounds;
      const pen = new Pen(new Surface(width, height), { model: machine.model, language: 'en', roles });
      drawGround(pen, scenery, stage, game.bounds);
      const ground = pen.surface;
      const way = isTurned ? 'upright' : 'wide';

      expect.soft(lightOf(palette, pixelsIn(ground, game.bounds)), `the ground's light, ${way}`).toBeLessThan(0.33);
      for (const target of game.view
        .targets()
        .filter((each) => !each.draw && !each.passive)
        .slice(0, 30)) {
        const area = target.outline ?? target;
        const around = pixelsIn(ground, inset(area, -6), inset(area, -1));
        const where = `${target.id}, ${way}`;
        expect.soft(contrast(palette, [paints.white as number], around), `a card at ${where}`).toBeGreaterThan(2);
        for (const ring of ['focus', target.isPiece ? 'mark' : 'placeMark'] as const)
          expect.soft(distance(palette, pixelsOf(roles[ring]), around), `${ring} at ${where}`).toBeGreaterThan(80);
        if (target.id !== 'stock') continue;
        const back = deckOf(paints, { back: 'lattice', fourColourSuits: false }).back('large');
        const pattern = pixelsIn(back, inset({ x: 0, y: 0, ...back }, 2));
        expect.soft(distance(palette, pattern, around), `the back at ${where}`).toBeGreaterThan(70);
      }
      expect.soft(faintWords(player, pen), `faint words, ${way}`).toEqual([]);

      const changed = vi.fn<() => void>();
      machine.invalidate();
      const stop = machine.listen({ changed });
      const frame = machine.frame();
      stop();
      expect([machine.isAnimating, changed.mock.calls, frame.rasters, frame.palette]).toEqual([
        false,
        [],
        undefined,
        palette,
      ]);
    }
  });

  test("keeps the ST's boxes, messages and four-colour suits readable", () => {
    const { palette, roles } = prepared(scenery, sit({ settings: { machine: 'st' } }, { host: STILL }).stage);
    const { white, green, blue } = PAINTS.st;
    const pairs = [
      [roles.text, roles.paper],
      [roles.plateText, roles.plate],
      [roles.plateHeading, roles.plate],
      [roles.messageText, roles.message],
      [green, white],
      [blue, white],
    ];
    for (const [ink, paper] of pairs) expect(contrast(palette, pixelsOf(ink), pixelsOf(paper))).toBeGreaterThan(3);
  });
});

test('each export of a shaded table holds its exact colours', () => {
  const frame = hardwareFrame(sit({ game: 'pyramid', deal: 1, settings: { machine: 'st' } }).machine.frame());
  expect(frame.palette).not.toEqual(PAINTS.st.palette);
  for (const format of formatsFor('st').filter((each) => each !== 'bin')) {
    expect(comparePictures(pictureOf(frame), decodePicture(encodePicture(frame, format))).pixels, format).toBe(0);
  }
});

test('a ground is drawn once, whatever is played on it', () => {
  const player = sit({ game: 'solitree', deal: 1 });
  const ground = vi.spyOn(BUILT_IN.game('solitree').scenery!, 'ground');
  player.play(...movesOf('solitree-won').slice(0, 3));
  expect([player.table.log.length, ground.mock.calls]).toEqual([3, []]);
});

test('the plain table is one colour in the usual palette, is remembered, and a table leaves no shades behind', () => {
  const player = sit({ game: 'solitree', deal: 1, settings: { machine: 'st' } });
  const sky = () =>
    new Set(pixelsIn({ ...player.stage.bounds, ...player.machine.frame() }, { x: 0, y: 90, width: 40, height: 90 }));
  expect(sky().size).toBeGreaterThan(3);
  player.click('menu', 'options', 'plainTable');
  player.press('Escape');
  expect([sky(), player.machine.palette]).toEqual([new Set([PAINTS.st.green]), PAINTS.st.palette]);
  expect(player.file('SETTINGS.INF').plainTable).toBe(true);
  player.click('menu', 'options', 'plainTable');
  player.press('Escape');
  expect(player.machine.palette).not.toEqual(PAINTS.st.palette);
  player.press('q');
  expect([player.scene === 'game', player.machine.palette]).toEqual([false, PAINTS.st.palette]);
});

describe('Auld Lang Syne', () => {
  const moves = movesOf('auldlangsyne-won');

  test('has a minute hand that goes round from twelve minutes past eleven, a minute for each card', () => {
    const player = sit({ game: 'auldlangsyne', deal: 246 }, { host: STILL });
    const minute = () => {
      const { pixels } = player.machine.frame();
      const turns = Array.from({ length: 60 }, (_, each) => (each / 30) * Math.PI);
      const isRed = (turn: number, reach: number) =>
        pixels[(122 - Math.round(reach * Math.cos(turn))) * 320 + 265 + Math.round(reach * Math.sin(turn))] ===
        PAINTS.pc.red;
      return turns.findIndex((turn) => isRed(turn, 27));
    };
    expect(minute()).toBe(12);
    player.play(...moves.slice(0, -1));
    expect([player.table.score, minute()]).toEqual([47, 59]);
  });

  test('spreads a short pile wider than a long one, and keeps both on the table', () => {
    const player = sit({ game: 'auldlangsyne', deal: 246 }, { host: STILL });
    const top = () => player.game.view.targets()[0];
    const first = top().y;
    player.play('stock');
    expect(top().y - first).toBe(28);
    player.play(...Array<string>(10).fill('stock'));
    expect([top().y - first, top().y + top().height]).toEqual([11 * 9, player.game.bounds.height]);
  });
});
