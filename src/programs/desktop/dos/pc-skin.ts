/** The PC's file manager is a commander in text mode: cyan on blue, in double lines, with yellow headings. */
import { inset, rect, shifted, type Rect } from '../../../../emu/video/geometry.ts';
import { dither } from '../../../../emu/video/sprite.ts';
import { tIn } from '../../../text/phrase.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import type { DiskEntry } from '../drive.ts';
import { paddedName, sizeOf } from './listings.ts';
import type { Skin } from './skin.ts';

// The colours of text mode.
const [BLACK, BLUE, TEAL, GREY, DARK, GREEN, CYAN, YELLOW, WHITE] = [0, 1, 3, 7, 8, 10, 11, 14, 15];
const NAME_WIDTH = 98;
const INKS: Record<DiskEntry['kind'], number> = { folder: WHITE, program: GREEN, text: YELLOW, stored: CYAN };

function doubleLine({ surface }: Pen, area: Rect, ink: number): void {
  surface.outline(area, ink);
  surface.outline(inset(area, 2), ink);
}

export const PC_SKIN: Skin = {
  inks: { text: GREY, bright: WHITE, faint: TEAL, paper: BLACK },
  footInks: { heading: YELLOW, text: CYAN },
  menus: {
    margin: 5,
    inks: () => ({ barText: BLACK, text: WHITE, faint: DARK, litPaper: BLACK, litText: WHITE }),
    box({ surface }, area) {
      surface.fill(shifted(area, 4, 5), BLACK);
      surface.fill(area, TEAL);
      surface.outline(inset(area, 2, 3), BLACK);
    },
    rule: ({ surface }, { x, y, width }) => surface.fill(rect(x - 3, y + 3, width + 6, 1), BLACK),
  },

  menuBar: ({ surface }, area) => surface.fill(area, TEAL),

  pane(pen, { box, title, titleBar, head, rows, columns, foot, isActive, isGames }, isTitleLit) {
    const { surface, bold } = pen;
    const frame = rect(box.x + 1, box.y + 4, box.width - 2, box.height - 4);
    const top = frame.y + 2;
    const bottom = foot ? foot.y : frame.y + frame.height - 2;
    surface.fill(box, BLUE);
    doubleLine(pen, frame, CYAN);
    if (foot) surface.fill(rect(frame.x + 2, foot.y, frame.width - 4, 1), CYAN);
    const width = Math.floor(rows.width / columns);
    const edges = columns > 1 ? Array.from({ length: columns - 1 }, (_, at) => (at + 1) * width - 1) : [NAME_WIDTH];
    for (const edge of edges) surface.fill(rect(rows.x + edge, top, 1, bottom - top), CYAN);
    if (head) {
      const style = { font: bold, ink: YELLOW, align: 'centre' } as const;
      for (let column = 0; column < columns; column++)
        pen.text(
          tIn('a column of files', 'Name'),
          { ...head, x: head.x + column * width, width: columns > 1 ? width : NAME_WIDTH },
          style,
        );
      const aside = { ...head, x: head.x + NAME_WIDTH + 1, width: Math.min(64, head.width - NAME_WIDTH - 1) };
      const label = isGames ? tIn('a column of programs', 'Title') : tIn('a column of files', 'Size');
      if (columns === 1) pen.text(label, aside, { ...style, font: pen.fontFor(label, aside.width) });
    }
    const plate = inset(titleBar, (titleBar.width - bold.measure(title) - 8) >> 1, 1);
    surface.fill(plate, isTitleLit ? WHITE : isActive ? TEAL : BLUE);
    pen.text(title, plate, { font: bold, ink: isActive || isTitleLit ? BLACK : CYAN, align: 'centre' });
  },

  row(pen, cell, entry, { columns, isGames }, isLit) {
    const { kind, name, purpose } = entry;
    const style = { font: pen.bold, ink: isLit ? BLACK : INKS[kind], shorten: true };
    if (isLit) pen.surface.fill(cell, TEAL);
    const shown = kind === 'folder' ? name : paddedName(name).toLowerCase();
    const place = { ...cell, x: cell.x + 1, width: Math.min(cell.width, NAME_WIDTH) - 2 };
    if (cell.width < NAME_WIDTH) pen.text(name, place, { ...style, font: NARROW });
    else pen.text(shown, place, style);
    if (columns > 1) return;
    const aside = rect(cell.x + NAME_WIDTH + 3, cell.y, cell.width - NAME_WIDTH - 4, cell.height);
    const words = { ink: isLit ? BLACK : WHITE, shorten: true };
    if (isGames && kind === 'folder') return;
    const font = aside.width >= 80 ? pen.fontFor(purpose, aside.width) : NARROW;
    if (isGames) return pen.text(pen.read(purpose), aside, { ...words, font });
    const size = { ...aside, width: Math.min(58, aside.width) };
    const text = sizeOf(entry);
    pen.text(text, size, { ...style, font: pen.fontFor(text, size.width), align: 'right' });
    if (aside.width > 120) pen.text(pen.read(purpose), { ...aside, x: aside.x + 66, width: aside.width - 66 }, words);
  },

  scrollBar(pen, bar, slider) {
    const { surface, bold } = pen;
    surface.fill(bar, dither(BLUE, TEAL));
    surface.fill(slider, CYAN);
    for (const [sign, y] of [
      ['▲', bar.y],
      ['▼', bar.y + bar.height - bar.width],
    ] as const) {
      const box = rect(bar.x, y, bar.width, bar.width);
      surface.fill(box, TEAL);
      pen.text(sign, box, { font: bold, ink: BLACK, align: 'centre' });
    }
  },

  key(pen, area, name, label, isLit) {
    const isNarrow = pen.bold.measure(name + pen.read(label)) + 4 > area.width;
    const font = isNarrow ? NARROW : pen.bold;
    const left = name === '' ? 0 : font.measure(name) + 1;
    const face = rect(area.x + left + 1, area.y + 1, area.width - left - 2, area.height - 1);
    pen.text(name, { ...area, x: area.x + 1, y: area.y + 1, width: left, height: face.height }, { font, ink: GREY });
    pen.surface.fill(face, isLit ? WHITE : TEAL);
    pen.text(label, face, { font, ink: BLACK, align: 'centre' });
  },
};
