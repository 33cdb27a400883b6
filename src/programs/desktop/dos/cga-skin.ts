/** CGA's file manager is a shell in graphics mode: white windows with title bars, small icons and push buttons. */
import { SHELL_ICONS } from '../../../../assets/shell-icons.ts';
import { inset, rect, shifted, type Rect } from '../../../../emu/video/geometry.ts';
import { dither, enlarged, parseSprite, TRANSPARENT } from '../../../../emu/video/sprite.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import type { DiskEntry } from '../drive.ts';
import { iconOfProgram } from '../program-icon.ts';
import { sizeOf } from './listings.ts';
import type { Skin } from './skin.ts';

const [BLACK, CYAN, RED, WHITE] = [0, 1, 2, 3];
const STRIPES = parseSprite('w k', { w: WHITE, k: BLACK });
const ICON_WIDTH = 13;

function box({ surface }: Pen, area: Rect, fill: number): void {
  surface.fill(area, fill);
  surface.outline(area, BLACK);
}

function drawProgram(pen: Pen, cell: Rect, { name, listing }: DiskEntry, isLit: boolean): void {
  const picture = rect(cell.x, cell.y + ((cell.height - 34) >> 1), cell.width, 24);
  const tag = { ...picture, y: picture.y + 25, height: 9 };
  if (isLit) pen.surface.fill(inset(cell, 0, (cell.height - 36) >> 1), CYAN);
  if (listing) pen.icon(iconOfProgram(listing), picture);
  else pen.centred(enlarged(parseSprite(SHELL_ICONS.parent.colour, { k: BLACK }), 2), picture);
  if (isLit) pen.surface.fill({ ...tag, height: 10 }, BLACK);
  pen.text(pen.read(listing?.name ?? name), tag, { ink: isLit ? WHITE : BLACK, align: 'centre', shorten: true });
}

export const CGA_SKIN: Skin = {
  hasIconGrid: true,
  inks: { text: WHITE, bright: CYAN, faint: CYAN, paper: BLACK },
  footInks: { heading: CYAN, text: WHITE },
  menus: {
    margin: 2,
    inks: () => ({ barText: BLACK, text: BLACK, faint: CYAN, litPaper: BLACK, litText: WHITE }),
    box(pen, area) {
      pen.surface.fill(shifted(area, 4, 4), dither(BLACK, TRANSPARENT));
      box(pen, area, WHITE);
    },
    rule: ({ surface }, { x, y, width }) => surface.fill(rect(x - 1, y + 3, width + 2, 1), BLACK),
  },

  menuBar({ surface }, area) {
    surface.fill({ ...area, height: area.height - 1 }, WHITE);
  },

  pane(pen, { box: whole, title, titleBar, head, foot, isActive }, isTitleLit) {
    const { surface, bold } = pen;
    const paper = isTitleLit ? WHITE : isActive ? RED : CYAN;
    const bar = rect(whole.x + 1, titleBar.y, whole.width - 2, titleBar.height - 1);
    surface.fill(rect(bar.x, bar.y + titleBar.height, bar.width, whole.height - titleBar.height - 1), WHITE);
    surface.fill(bar, paper);
    if (isActive) surface.fill(inset(bar, 2), parseSprite('k .', { k: BLACK }));
    const plate = inset(bar, (bar.width - bold.measure(title) - 10) >> 1, 0);
    surface.fill(plate, paper);
    pen.text(title, plate, { font: bold, ink: BLACK, align: 'centre' });
    if (head) {
      // The drives, as a row of icons. There is one.
      pen.icon(SHELL_ICONS.drive, { ...head, x: head.x + 1, y: head.y - 1, width: 18 });
      pen.text('A:', { ...head, x: head.x + 22, y: head.y - 1, width: 16 }, { font: bold, ink: BLACK });
      surface.fill(rect(bar.x, head.y + head.height - 1, bar.width, 1), BLACK);
    }
    if (!foot) return;
    const panel = rect(bar.x, foot.y, bar.width, whole.y + whole.height - 1 - foot.y);
    surface.fill(panel, BLACK);
    surface.outline({ ...panel, y: panel.y + 1, height: panel.height - 1 }, CYAN);
  },

  row(pen, cell, entry, { columns, isGames }, isLit) {
    const { kind, name, purpose } = entry;
    if (isGames) return drawProgram(pen, cell, entry, isLit);
    const room = columns > 1 ? cell.width - ICON_WIDTH : 98;
    const style = {
      font: cell.width < 90 ? NARROW : pen.fontFor(name, room),
      ink: isLit ? WHITE : BLACK,
      shorten: true,
    };
    if (isLit) pen.surface.fill({ ...cell, x: cell.x + ICON_WIDTH - 1, width: cell.width - ICON_WIDTH + 1 }, BLACK);
    pen.icon(SHELL_ICONS[name === '..' ? 'parent' : kind], { ...cell, width: ICON_WIDTH - 2 });
    pen.text(name, { ...cell, x: cell.x + ICON_WIDTH, width: room }, style);
    const aside = rect(cell.x + ICON_WIDTH + room, cell.y, cell.width - ICON_WIDTH - room - 1, cell.height);
    const words = { ...style, font: NARROW };
    if (aside.width < 12) return;
    if (kind === 'stored')
      pen.text(sizeOf(entry), { ...aside, width: Math.min(40, aside.width) }, { ...words, align: 'right' });
    if (aside.width > 120) pen.text(pen.read(purpose), { ...aside, x: aside.x + 48, width: aside.width - 48 }, words);
  },

  scrollBar(pen, bar, slider) {
    pen.surface.fill(bar, STRIPES);
    pen.surface.outline(bar, BLACK);
    box(pen, slider, CYAN);
    for (const [icon, y] of [
      [SHELL_ICONS.up, bar.y],
      [SHELL_ICONS.down, bar.y + bar.height - bar.width],
    ] as const) {
      const place = rect(bar.x, y, bar.width, bar.width);
      box(pen, place, WHITE);
      pen.icon(icon, place);
    }
  },

  key(pen, area, name, label, isLit) {
    const face = rect(area.x + 1, area.y, area.width - 2, area.height - (area.height > 11 ? 2 : 0));
    const key = name === '' ? '' : `${/^\d/.test(name) ? 'F' : ''}${name}=`;
    const text = [key, ''].map((start) => start + pen.read(label)).find((each) => NARROW.measure(each) <= face.width);
    // Two overlapping fills round the corners.
    for (const part of [inset(face, 1, 0), inset(face, 0, 1)]) pen.surface.fill(part, isLit ? RED : CYAN);
    const font = name === '' && area.height > 11 ? pen.fontFor(label, face.width - 2) : NARROW;
    pen.text(text ?? label, face, { font, ink: BLACK, align: 'centre' });
  },
};
