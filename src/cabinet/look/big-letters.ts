/** The machine's own font, enlarged and raised like the titles. */
import type { Font } from '../../../emu/video/font.ts';
import type { Rect } from '../../../emu/video/geometry.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import type { Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import { raisedWord } from '../../ui/art/lettering.ts';

/** The font squeezes an accented capital into its cell. Here there is room for the accent above it. */
const ACCENTS: Readonly<Record<string, readonly number[] | undefined>> = {
  '\u0300': [0b0000110, 0b0001100, 0],
  '\u0301': [0b0110000, 0b0011000, 0],
};
const NO_ACCENT = [0, 0, 0];

function drawingOf(font: Font, text: string, factor: number): string {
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
      .map((pixel) => pixel.repeat(factor))
      .join('');
  return letters[0].rows.map((_, y) => `${rowAt(y)} `.repeat(factor)).join('');
}

const sprites = new Map<string, Sprite>();

/** Sprites are cached by text, so do not pass text that keeps changing. Text that is too wide is drawn at the usual size. */
export function drawBig(pen: Pen, words: Words, area: Rect, factor = 2): void {
  const { paints, bold } = pen;
  const text = pen.read(words).toUpperCase();
  const key = `${pen.model.id} ${factor} ${text}`;
  const finish = paints.fourColours
    ? { face: 'c', glint: 'w', side: 'kk' }
    : { face: 'wwyyyyyy', glint: 'w', side: 'rr' };
  const sprite = sprites.get(key) ?? raisedWord(paints, drawingOf(bold, text, factor), finish);
  sprites.set(key, sprite);
  if (sprite.width > area.width)
    pen.text(words, area, { font: pen.fontFor(words, area.width), ink: paints.white, align: 'centre', shorten: true });
  else pen.centred(sprite, area);
}
