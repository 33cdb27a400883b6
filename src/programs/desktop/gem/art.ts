/** How GEM draws a window's parts, an icon and a menu. */
import { GEM_GADGETS } from '../../../../assets/gem-icons.ts';
import { inset, rect, type Rect } from '../../../../emu/video/geometry.ts';
import { dither, enlarged, parseSprite, TRANSPARENT } from '../../../../emu/video/sprite.ts';
import type { Words } from '../../../text/phrase.ts';
import { PAINTS } from '../../../ui/paints.ts';
import { LINE, NARROW, type Icon, type Pen } from '../../../ui/pen.ts';
import type { MenuLook } from '../menu-bar.ts';

const { black, white, silver, slate } = PAINTS.st;

export type Gadget = keyof typeof GEM_GADGETS;

export const TITLE_PATTERN = parseSprite('#. ..', { '#': black, '.': white });
export const TRACK_PATTERN = parseSprite('#... ..#.', { '#': black, '.': white });
/** Alternate dots, which show on any ground. */
const GHOST = dither(1, 2);

export function drawBox({ surface }: Pen, area: Rect, fill = white): void {
  surface.fill(area, fill);
  surface.outline(area, black);
}

export function drawGadget(pen: Pen, gadget: Gadget, area: Rect, isLit: boolean): void {
  drawBox(pen, area, isLit ? black : white);
  const sign = parseSprite(GEM_GADGETS[gadget], { '#': isLit ? white : black });
  pen.centred(area.height >= 18 ? enlarged(sign, 2) : sign, area);
}

/** The outline that follows a drag. */
export function drawGhost({ surface }: Pen, area: Rect): void {
  surface.outline(area, GHOST);
}

/** A picture with its name on a tag. A name that is too long for one line takes the caption's, if there is room. */
export function drawIcon(pen: Pen, cell: Rect, picture: Icon, name: Words, isLit: boolean, caption?: Words): void {
  const { surface } = pen;
  const top = cell.height < 38 ? 22 : 26;
  const across = (width: number, y: number, height: number): Rect =>
    rect(cell.x + ((cell.width - width) >> 1), cell.y + y, width, height);
  const text = pen.read(name);
  const width = NARROW.measure(text) + 3;
  const wraps = width > cell.width && cell.height >= top + 2 * LINE;
  const tag = across(Math.min(width, cell.width), top, wraps ? 2 * LINE : LINE);
  const style = { ink: isLit ? white : black, align: 'centre', shorten: true } as const;
  surface.fill(tag, isLit ? black : white);
  pen.icon(picture, { ...cell, y: cell.y + 2, height: top - 2 });
  if (wraps) return void pen.paragraph(text, inset(tag, 1, 0), style);
  pen.text(text, tag, style);
  if (caption) pen.text(caption, across(cell.width, top + LINE, LINE - 1), { ...style, ink: slate });
}

export const GEM_MENUS: MenuLook = {
  dropsOnHover: true,
  margin: 1,
  inks: () => ({ barText: black, text: black, faint: silver, litPaper: black, litText: white }),
  box: (pen, area) => drawBox(pen, area),
  rule({ surface }, { x, y, width, height }) {
    for (let left = x + 1; left < x + width - 6; left += 8)
      surface.fill(rect(left, y + (height >> 1) - 1, 6, 2), dither(1, TRANSPARENT));
  },
};
