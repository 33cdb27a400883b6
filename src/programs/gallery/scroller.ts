import { clamp, inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import { PLACES, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import { resultText } from '../boxes/score-table.ts';
import type { ScrollerStyle } from './room.ts';
import { drawEdged } from './rooms.ts';

/** The text stands still for this long, so that its first words can be read. */
const WAIT_SECONDS = 1;
const MARGIN = 8;
const MOST_SWAY = 4;
/** Of a capital in the machine's font. */
const LETTER_HEIGHT = 7;

/** The least height that the scroller needs. With twice as much, its letters are twice the size. */
export const SCROLLER_HEIGHT = LETTER_HEIGHT + 1;

export const WELCOME = t('Welcome to the gallery!');

/** Some sentences, and then the roll of honour. */
export function scrollerText(pen: Pen, sentences: readonly Words[], entries: readonly ScoreEntry[]): string {
  const roll = entries.map((entry, rank) => `${rank + 1}. ${entry.name} ${resultText(entry)}`);
  const last = entries.length < PLACES ? t('A frame is waiting for your name.') : t('Can you do better?');
  return [...sentences, ...roll, last, '']
    .map((words) => pen.read(words))
    .join(' ★ ')
    .toUpperCase();
}

/** One line of text that runs round for ever, a pixel at each tick. */
export function drawScroller(pen: Pen, text: string, band: Rect, time: number, { face, sway }: ScrollerStyle): void {
  const { bold: font, surface, paints } = pen;
  const scale = band.height >= 2 * SCROLLER_HEIGHT ? 2 : 1;
  const room = (band.height - scale * LETTER_HEIGHT) >> 1;
  const reach = clamp(room - 2, 0, MOST_SWAY);
  const travelled = Math.max(0, Math.round((time - WAIT_SECONDS) * pen.model.ticksPerSecond));
  const glyphs = [...text].map((character) => font.glyph(character));
  const pixels: { x: number; y: number; row: number }[] = [];
  const length = scale * font.measure(text);
  let left = band.x + MARGIN - (travelled < length ? travelled : length + (travelled % length));
  for (let index = 0; left - MOST_SWAY < band.x + band.width; index++) {
    const { width, rows } = glyphs[index % glyphs.length];
    for (let column = 0; column < scale * width && left > band.x - 20; column++) {
      for (let down = 0; down < scale * rows.length; down++) {
        if (!((rows[Math.floor(down / scale)] >> Math.floor(column / scale)) & 1)) continue;
        const row = (down * 2) / scale;
        const moved = sway(left + column, row, left, time);
        pixels.push({ x: left + column + moved.x, y: band.y + room + down + Math.round(moved.y * reach), row });
      }
    }
    left += scale * width;
  }
  surface.clipped(band, () => {
    for (const { x, y } of pixels) surface.fill(rect(x - 1, y - 1, 2 + scale, 2 + scale), paints.black);
    for (const { x, y, row } of pixels) surface.plot(x, y, paints.legend[face[row % face.length]] ?? paints.white);
  });
}

/** As many of the sentences as fit stand in the scroller's place. */
export function drawStill(pen: Pen, sentences: readonly Words[], band: Rect): void {
  const area = inset(band, MARGIN, 0);
  const most = Math.max(1, Math.floor((band.height + 1) / LINE));
  const linesOf = (text: string): number => NARROW.wrap(text, area.width).length;
  const runs = sentences.map((_, last) => pen.read(joinWords(sentences.slice(0, last + 1), ' · ')));
  const words = runs.findLast((text) => linesOf(text) <= most) ?? runs[0];
  const height = LINE * Math.min(most, linesOf(words));
  drawEdged(pen, words, { ...area, y: area.y + ((area.height - height) >> 1), height });
}
