/** The machine's own font, enlarged and raised like the titles. */
import type { Rect } from '../../../emu/video/geometry.ts';
import type { Sprite } from '../../../emu/video/sprite.ts';
import type { Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import { drawingOf } from '../../ui/art/headline.ts';
import { raisedWord } from '../../ui/art/lettering.ts';

const sprites = new Map<string, Sprite>();

function raised({ paints, bold, model }: Pen, text: string, across: number, down: number): Sprite {
  const key = `${model.id} ${across} ${down} ${text}`;
  const finish = paints.fourColours
    ? { face: 'c', glint: 'w', side: 'k'.repeat(Math.min(2, across)) }
    : { face: 'wwyyyyyy', glint: 'w', side: 'r'.repeat(Math.min(2, across)) };
  const sprite = sprites.get(key) ?? raisedWord(paints, drawingOf(bold, text, across, down), finish);
  sprites.set(key, sprite);
  return sprite;
}

/**
 * Text that is too wide takes two lines if the area is tall enough, or else narrower letters, or else plain ones.
 * Sprites are cached by text, so do not pass text that keeps changing.
 */
export function drawBig(pen: Pen, words: Words, area: Rect, factor = 2): void {
  const text = pen.read(words).toUpperCase();
  const pitch = 10 * factor + 1;
  const wrapped = pen.bold.wrap(text, (area.width - 4) / factor);
  const lines = wrapped.length * pitch <= area.height && wrapped.join(' ') === text ? wrapped : [text];
  const across = [factor, 1].find((each) => lines.every((line) => pen.bold.measure(line) * each + 4 <= area.width));
  if (!across) {
    const style = { ink: pen.paints.white, align: 'centre', shorten: true } as const;
    return pen.text(words, area, { ...style, font: pen.fontFor(words, area.width) });
  }
  lines.forEach((line, index) => {
    const y = area.y + Math.round((index - (lines.length - 1) / 2) * pitch);
    pen.centred(raised(pen, line, across, factor), { ...area, y });
  });
}
