/** The picture of each kind of cell, for any shape and machine. */
import { cropped, parseSprite, rect, type ModelId, type Sprite } from 'lowrez-patience/machine';
import { Canvas, noise, type Paints, type Pen } from 'lowrez-patience/toolkit';
import { DIGITS, LARGE, SMALL, type Drawings } from './drawings.ts';
import type { Layout } from './layout.ts';

/** A tile's paints are four letters: its face, its lit edge, its shaded edge, and the line round it. */
interface Scheme {
  readonly closed: string;
  readonly pointed: string;
  readonly flagged: string;
  readonly open: string;
  readonly blown: string;
  readonly safe: string;
  /** Under a mine that a loss shows, where a closed cell is too dark for it. */
  readonly mine?: string;
  readonly speck?: string;
  /** The ink of each number, from one to six. */
  readonly numbers: string;
}

const SCHEMES: Readonly<Record<ModelId, Scheme>> = {
  st: {
    closed: 'acbk',
    pointed: 'cwak',
    flagged: 'ywok',
    open: 'wwwl',
    blown: 'rrmk',
    safe: 'ewgk',
    numbers: 'bgrpok',
  },
  pc: {
    closed: 'lwdk',
    pointed: 'wwlk',
    flagged: 'ywok',
    open: 'kkkd',
    blown: 'rrrk',
    safe: 'ewgk',
    numbers: 'ceywal',
  },
  cga: {
    closed: 'cwbk',
    pointed: 'wwck',
    flagged: 'wwwk',
    open: 'kkkm',
    blown: 'rrrk',
    safe: 'kkkw',
    numbers: 'wcrwcr',
  },
};

/** On the island a closed cell is turf or bare rock, with tufts or chips in the paint `speck`. */
const ISLAND: Readonly<Record<ModelId, Partial<Scheme>>> = {
  st: { open: 'sssl', closed: 'gegk', pointed: 'ewgk', mine: 'ewgk', safe: 'cwak', speck: 'e' },
  pc: { speck: 'd' },
  cga: {},
};

/** A number for an open cell. `mine`, `wrong` and `safe` are shown after a loss. */
export type Look = number | 'closed' | 'pointed' | 'flagged' | 'blown' | 'mine' | 'wrong' | 'safe';

const LARGE_PITCH = 16;

export const drawing = ({ legend }: Paints, text: string, ink = 'k', glint = 'w'): Sprite =>
  parseSprite(text, { ...legend, '#': legend[ink], o: legend[glint] });

/** It starts one pixel above and to the left of its cell, since neighbours share the line between them. */
function blankTile(paints: Paints, { width, height, pixels }: Sprite, [face, lit, shaded, line]: string): Canvas {
  const has = (x: number, y: number): boolean => x > 0 && x <= width && pixels[(y - 1) * width + x - 1] === 0;
  const isFace = (x: number, y: number): boolean => has(x, y) && has(x + 1, y) && has(x, y + 1);
  const tile = new Canvas(paints, width + 1, height + 1);
  tile.shade(rect(0, 0, tile.width, tile.height), (x, y) => {
    if (!isFace(x, y)) return has(x, y) || has(x + 1, y) || has(x, y + 1) ? line : '.';
    if (!isFace(x, y - 1)) return lit;
    if (!isFace(x + 1, y) || !isFace(x, y + 1) || (Math.min(width, height) > LARGE_PITCH && !isFace(x, y + 2)))
      return shaded;
    return isFace(x - 1, y) ? face : lit;
  });
  return tile;
}

function makeTile({ paints, model, bold }: Pen, { shape, pitch }: Layout, look: Look, isIsland: boolean): Sprite {
  const scheme = { ...SCHEMES[model.id], ...(isIsland && ISLAND[model.id]) };
  const isLarge = pitch >= LARGE_PITCH;
  const { flag, mine, tick, cross }: Drawings = isLarge ? LARGE : SMALL;
  const tileOf = (letters: string, ...signs: Sprite[]): Canvas => {
    const tile = blankTile(paints, shape, letters);
    for (const sign of signs) tile.blit(sign, (tile.width - sign.width) >> 1, (tile.height - sign.height) >> 1);
    return tile;
  };
  if (look === 0) return tileOf(scheme.open);
  if (typeof look === 'number') {
    const ink = scheme.numbers[look - 1];
    if (isLarge) return tileOf(scheme.open, cropped(drawing(paints, DIGITS, ink), rect(9 * look - 9, 0, 8, 10)));
    const digit = new Canvas(paints, 7, 7);
    digit.text(bold, String(look), 0, 0, paints.legend[ink] ?? 0);
    return tileOf(scheme.open, digit);
  }
  if (look === 'closed' || look === 'pointed') return tileOf(scheme[look]);
  if (look === 'flagged')
    return tileOf(scheme.flagged, cropped(drawing(paints, flag), rect(-2, -1, isLarge ? 13 : 10, isLarge ? 11 : 9)));
  if (look === 'blown') return tileOf(scheme.blown, drawing(paints, mine, 'w', 'r'));
  if (look === 'mine') return tileOf(scheme.mine ?? scheme.closed, drawing(paints, mine));
  if (look === 'wrong') return tileOf(scheme.flagged, drawing(paints, cross, 'r'));
  return tileOf(scheme.safe, drawing(paints, tick, paints.fourColours ? 'w' : 'k'));
}

const made = new WeakMap<Layout, Map<string, Sprite>>();

export function drawTile(pen: Pen, layout: Layout, cell: number, look: Look, isIsland = false): void {
  const tiles = made.get(layout) ?? new Map<string, Sprite>();
  const key = pen.model.id + look + isIsland;
  const tile = tiles.get(key) ?? makeTile(pen, layout, look, isIsland);
  made.set(layout, tiles.set(key, tile));
  const { x, y, width, height } = layout.boxes[cell];
  pen.surface.blit(tile, x - 1, y - 1);
  const ink = isIsland && look === 'closed' && pen.paints.legend[ISLAND[pen.model.id].speck ?? ''];
  if (ink === false || ink === undefined) return;
  for (let speck = 0; speck < width >> 3; speck++) {
    const [left, top] = [x + width * (0.25 + noise(cell, speck) * 0.4), y + height * (0.3 + noise(speck, cell) * 0.35)];
    for (const side of [-1, 0, 1]) pen.surface.plot(left + side, top - Math.abs(side), ink);
  }
}
