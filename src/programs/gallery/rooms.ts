/** The room for each machine, and what the desktop's gallery and the cabinet's both do in it. */
import type { ModelId } from '../../../emu/machines/model.ts';
import { centredIn, shifted, type Rect } from '../../../emu/video/geometry.ts';
import type { Palette } from '../../../emu/video/palette.ts';
import type { Ink, Sprite } from '../../../emu/video/sprite.ts';
import type { Words } from '../../text/phrase.ts';
import { Canvas } from '../../ui/art/brush.ts';
import { drawingOf } from '../../ui/art/headline.ts';
import { raisedWord } from '../../ui/art/lettering.ts';
import { PAINTS, shadedPalette } from '../../ui/paints.ts';
import { NARROW, type Pen } from '../../ui/pen.ts';
import { CASTLE } from './castle.ts';
import { FOYER } from './foyer.ts';
import type { Hall } from './hall.ts';
import type { Room } from './room.ts';
import { SALON } from './salon.ts';

export const ROOMS: Readonly<Record<ModelId, Room>> = { st: SALON, pc: CASTLE, cga: FOYER };

const SALON_PALETTE = shadedPalette(PAINTS.st, SALON.shades);
export const roomPalette = (model: ModelId): Palette => (model === 'st' ? SALON_PALETTE : PAINTS[model].palette);

export const inksOf = ({ paints }: Pen, letters: string): Ink[] =>
  [...letters].map((letter) => paints.legend[letter] ?? 0);

export const HEADING_HEIGHT = 20;

/** Centred lines with a black edge, which can be read on any ground. What does not fit is cut short. */
export function drawEdged(pen: Pen, words: Words, area: Rect, ink = pen.paints.white): void {
  const [text, style] = [pen.read(words), { align: 'centre', shorten: true } as const];
  for (const across of [-1, 0, 1])
    for (const down of [-1, 0, 1])
      pen.paragraph(text, shifted(area, across, down), { ...style, ink: pen.paints.black });
  pen.paragraph(text, area, { ...style, ink });
}

/** Raised capitals, as wide as the screen allows. */
function headingOf({ bold, paints, model, bounds }: Pen, heading: string): Sprite {
  const room = bounds.width - 8;
  const font = bold.measure(heading) <= room ? bold : NARROW;
  const text = font.measure(heading) <= room ? heading : `${font.wrap(heading, room - 8)[0]}…`;
  return raisedWord(paints, drawingOf(font, text, font.measure(text) * 2 <= room ? 2 : 1, 2), ROOMS[model.id].title);
}

let painted: { key: string; canvas: Canvas } | undefined;

/** Draws all that stands still. It is painted again only when the hall, the heading or `contents` has changed. */
export function drawRoom(
  pen: Pen,
  hall: Hall,
  heading: Words,
  contents: unknown,
  furnish: (canvas: Canvas) => void,
): void {
  const { model, bounds } = pen;
  const capitals = pen.read(heading).toUpperCase();
  const key = JSON.stringify([model.id, hall, capitals, contents]);
  if (painted?.key !== key) {
    const canvas = new Canvas(pen.paints, bounds.width, bounds.height);
    ROOMS[model.id].backdrop(canvas, hall);
    furnish(canvas);
    const letters = headingOf(pen, capitals);
    const { x, y } = centredIn({ ...bounds, height: HEADING_HEIGHT + 4 }, letters);
    canvas.blit(letters, x, y);
    painted = { key, canvas };
  }
  pen.surface.blit(painted.canvas, 0, 0);
}
