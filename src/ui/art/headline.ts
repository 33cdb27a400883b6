import type { Font } from '../../../emu/video/font.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import type { Words } from '../../text/phrase.ts';
import { NARROW, type Pen } from '../pen.ts';
import { raisedWord, type Finish } from './lettering.ts';

/** The font squeezes an accented capital into its cell. Here there is room for the accent above it. */
const ACCENTS: Readonly<Record<string, readonly number[] | undefined>> = {
  '\u0300': [0b0000110, 0b0001100, 0],
  '\u0301': [0b0110000, 0b0011000, 0],
  '\u0303': [0b1101110, 0b0111011, 0],
  '\u0307': [0b0011000, 0b0011000, 0],
  '\u0308': [0b0110110, 0b0110110, 0],
};
const NO_ACCENT = [0, 0, 0];

/** Text as a drawing for `raisedWord`, with three rows of room above and below. */
export function drawingOf(font: Font, text: string, across: number, down: number): string {
  const letters = [...text].map((character) => {
    const [plain, mark] = character.normalize('NFD');
    const accent = ACCENTS[mark];
    const { width, rows } = font.glyph(accent ? plain : character);
    // As much room below as above keeps the letters in the middle.
    return { width, rows: [...(accent ?? NO_ACCENT), ...rows, ...NO_ACCENT] };
  });
  const rowAt = (y: number): string =>
    letters
      .flatMap(({ width, rows }) => Array.from({ length: width }, (_, x) => ((rows[y] >> x) & 1 ? '#' : '.')))
      .map((pixel) => pixel.repeat(across))
      .join('');
  return letters[0].rows.map((_, y) => `${rowAt(y)} `.repeat(down)).join('');
}

/** The fonts have one width for every letter. This leaves one column between letters, and four between words. */
function closedUp(drawing: string): string[] {
  const rows = drawing.trim().split(' ');
  const used = Array.from(rows[0], (_, x) => (rows.some((row) => row[x] === '#') ? '#' : '.')).join('');
  const kept = used.replaceAll(/(?<=#)\.+(?=#)/g, (gap) => (gap.length > 7 ? '####' : '#').padEnd(gap.length, '.'));
  return rows.map((row) => row.replaceAll(/./g, (sign, x: number) => (kept[x] === '#' ? sign : '')));
}

/** Enlarges a drawing, and fills the steps of its diagonals. */
function smoothed(rows: readonly string[], factor: number): string {
  const isSet = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  const signAt = (across: number, down: number): string => {
    const [x, y] = [Math.floor(across), Math.floor(down)];
    const [dx, dy] = [across - x - 0.5, down - y - 0.5];
    const [besideX, besideY] = [x + Math.sign(dx), y + Math.sign(dy)];
    const isStep = isSet(besideX, y) && isSet(x, besideY) && !(isSet(2 * x - besideX, y) && isSet(x, 2 * y - besideY));
    return isSet(x, y) || (isStep && Math.abs(dx) + Math.abs(dy) >= 0.5) ? '#' : '.';
  };
  return Array.from({ length: rows.length * factor }, (_row, y) =>
    Array.from({ length: rows[0].length * factor }, (_column, x) =>
      signAt((x + 0.5) / factor, (y + 0.5) / factor),
    ).join(''),
  ).join(' ');
}

const sprites = new Map<string, Sprite>();

/** Words in raised letters, up to three times the font's size. Each is kept, so pass none that keep changing. */
export function headline(pen: Pen, words: Words, width: number, finish: Finish): Sprite {
  const text = pen.read(words) || ' ';
  const key = JSON.stringify([pen.model.id, text, width, finish]);
  const known = sprites.get(key);
  if (known) return known;
  const room = width - finish.side.length - 2;
  const [bold, narrow] = [pen.bold, NARROW].map((font) => closedUp(drawingOf(font, text, 1, 1)));
  const factor = Math.min(3, Math.floor(room / bold[0].length));
  const sprite = raisedWord(pen.paints, factor > 0 ? smoothed(bold, factor) : narrow.join(' '), finish);
  sprites.set(key, sprite);
  return sprite;
}
