export interface Glyph {
  /** The advance, with the gap to the next glyph. */
  readonly width: number;
  /** One number a row. Bit 0 is the leftmost pixel. */
  readonly rows: readonly number[];
}

/** A sheet writes the space as this, since white space separates its glyphs. */
const VISIBLE_SPACE = '␣';
const STAND_IN = '?';

/**
 * A bitmap font, read from a sheet. The sheet is blocks with blank lines between. A block's first line names its
 * characters, and the lines below draw them side by side: `#` for ink, `.` for paper, white space between glyphs.
 */
export class Font {
  private parsed?: Map<string, Glyph>;

  constructor(private readonly sheet: string) {}

  get height(): number {
    return this.glyph(STAND_IN).rows.length;
  }

  has(character: string): boolean {
    return this.glyphs.has(character);
  }

  /** True if the character can be read in this font, though perhaps without its accents. */
  canShow(character: string): boolean {
    return this.has(character) || this.has(character.normalize('NFD')[0]);
  }

  /** A character that the font lacks loses its accents, or else shows as a question mark. */
  glyph(character: string): Glyph {
    const { glyphs } = this;
    const glyph = glyphs.get(character) ?? glyphs.get(character.normalize('NFKD')[0]) ?? glyphs.get(STAND_IN);
    if (!glyph) throw new Error(`The font has neither "${character}" nor "${STAND_IN}".`);
    return glyph;
  }

  measure(text: string): number {
    let width = 0;
    for (const character of text) width += this.glyph(character).width;
    return width;
  }

  /** Breaks text into lines at new-line characters and spaces, and inside a word that is wider than a line. */
  wrap(text: string, width: number): string[] {
    return text.split('\n').flatMap((paragraph) => {
      const lines = [''];
      // French sets a space before these marks, and a line must not start with one.
      for (const word of paragraph.split(/ (?![:;!?»])/)) {
        const last = lines[lines.length - 1];
        const joined = last === '' ? word : `${last} ${word}`;
        if (this.measure(joined) <= width) lines[lines.length - 1] = joined;
        else lines.splice(last === '' ? -1 : lines.length, 1, ...this.breakWord(word, width));
      }
      return lines;
    });
  }

  private breakWord(word: string, width: number): string[] {
    const pieces = [''];
    for (const character of word) {
      const last = pieces[pieces.length - 1];
      if (last !== '' && this.measure(last + character) > width) pieces.push(character);
      else pieces[pieces.length - 1] += character;
    }
    return pieces;
  }

  private get glyphs(): Map<string, Glyph> {
    return (this.parsed ??= parseSheet(this.sheet));
  }
}

function parseSheet(sheet: string): Map<string, Glyph> {
  const glyphs = new Map<string, Glyph>();
  for (const block of sheet.trim().split(/\n\s*\n/)) {
    const [characters, ...lines] = block.split('\n').map((line) => line.trim().split(/ +/));
    characters.forEach((character, column) => {
      const cells = lines.map((line) => line[column] ?? '');
      const width = cells[0].length;
      if (width === 0 || cells.some((cell) => cell.length !== width)) {
        throw new Error(`The rows of the glyph "${character}" are not all of one width.`);
      }
      const rows = cells.map((cell) =>
        [...cell].reduce((bits, pixel, x) => (pixel === '#' ? bits | (1 << x) : bits), 0),
      );
      glyphs.set(character === VISIBLE_SPACE ? ' ' : character, { width, rows });
    });
  }
  return glyphs;
}
