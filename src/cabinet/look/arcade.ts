/** What the cabinet's own screens share: a black ground, chasing lights and the coin line. */
import { rect, type Point, type Rect, type Size } from '../../../emu/video/geometry.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import type { Paints } from '../../ui/paints.ts';
import { t, type Phrase, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import type { CabinetContext } from '../context.ts';
import { deckFor } from '../../cards/screen/deck.ts';

/** Lights step and time-outs are checked this often. */
export const BEAT_SECONDS = 0.2;

/** A band across the screen, inside the lights. */
export const band = ({ width }: Size, top: number, height: number): Rect => rect(12, top, width - 24, height);

/** The last line inside the lights. */
export function footLine({ width, height }: Size): Rect {
  const margin = width < height ? 12 : 16;
  return rect(margin, height - 22, width - 2 * margin, LINE);
}

export const beatOf = ({ age }: CabinetContext): number => Math.round(age / BEAT_SECONDS);
export const blinksOn = (cabinet: CabinetContext): boolean =>
  cabinet.stage.preferences().reducedMotion || beatOf(cabinet) % 6 < 4;

/** With four colours yellow is a dither, in which text cannot be read, so red is used. */
export const accentInk = (paints: Paints): Ink => (paints.fourColours ? paints.red : paints.yellow);

/** Clockwise from the top left corner. */
function lightsRound({ width, height }: Size): Point[] {
  const across = Array.from({ length: width / 10 - 1 }, (_, step) => 2 + step * 10);
  const down = Array.from({ length: height / 10 - 1 }, (_, step) => 1 + step * 10);
  return [
    ...across.map((x) => ({ x, y: 1 })),
    ...down.map((y) => ({ x: width - 8, y })),
    ...across.map((x) => ({ x: width - 6 - x, y: height - 9 })),
    ...down.map((y) => ({ x: 2, y: height - 8 - y })),
  ];
}

/** Clears the screen to black, inside a border of pips that light up in turn. */
export function drawLights(pen: Pen, cabinet: CabinetContext): void {
  const { surface, paints } = pen;
  const deck = deckFor(pen);
  const inks = paints.fourColours
    ? [paints.white, paints.red, paints.black, paints.cyan]
    : [paints.yellow, paints.red, paints.blue, paints.blue];
  const beat = beatOf(cabinet);
  surface.clear(paints.black);
  const lights = lightsRound(pen.bounds);
  lights.forEach(({ x, y }, place) => {
    const ink = inks[(beat + lights.length - place) % inks.length];
    surface.blit(deck.suit([3, 2, 0, 1][place % 4], ink), x, y);
  });
}

/** One centred line in the machine's font, or in the narrow one if it is long. Upright, it may take the line above too. */
export function drawLine(pen: Pen, words: Words, top: number, ink: Ink): void {
  const line = { ...footLine(pen.bounds), y: top };
  const wraps = isUpright(pen.bounds) && NARROW.measure(pen.read(words)) > line.width;
  const style = { font: pen.fontFor(words, line.width), ink, align: 'centre', shorten: true } as const;
  if (wraps) pen.paragraph(words, { ...line, y: top - LINE, height: 2 * LINE }, style);
  else pen.text(words, line, style);
}

export const OUT_OF_ORDER = t('OUT OF ORDER');
export const INSERT_COIN = t('INSERT COIN');

export function invitation({ accounts, panel, offer }: CabinetContext): Phrase {
  if (offer.listings.length === 0) return OUT_OF_ORDER;
  if (!accounts.canPlay) return INSERT_COIN;
  if (panel.inUse === 'touch') return t('TOUCH TO PLAY');
  return panel.inUse === 'stick' || panel.inUse === 'gamepad' ? t('PRESS START') : t('PRESS TO PLAY');
}

export function creditNote({ accounts, config: { coinsPerCredit } }: CabinetContext): Phrase {
  if (coinsPerCredit === 0) return t('FREE PLAY');
  const { coinsLeft } = accounts.state;
  const part = coinsLeft % coinsPerCredit;
  const credits = `${Math.floor(coinsLeft / coinsPerCredit)}${part > 0 ? ` ${part}/${coinsPerCredit}` : ''}`;
  return t('CREDIT {credits}', { credits });
}

/** A blinking call on the left, and the credits on the right. */
export function drawCoinLine(pen: Pen, cabinet: CabinetContext, area: Rect, call: Words = invitation(cabinet)): void {
  const { paints } = pen;
  const credits = creditNote(cabinet);
  const callFont = pen.fontFor(call, area.width - NARROW.measure(pen.read(credits)) - 4);
  if (blinksOn(cabinet)) pen.text(call, area, { font: callFont, ink: accentInk(paints) });
  const font = pen.fontFor(credits, area.width - callFont.measure(pen.read(call)) - 8);
  pen.text(credits, area, { font, ink: paints.white, align: 'right' });
}
