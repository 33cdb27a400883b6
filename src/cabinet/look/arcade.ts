/** What the cabinet's own screens share: a black ground, chasing lights and the coin line. */
import { HEIGHT, rect, WIDTH, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import type { Paints } from '../../ui/paints.ts';
import { t, type Phrase, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { CabinetContext } from '../context.ts';
import { deckFor } from '../../cards/screen/deck.ts';

/** Lights step and time-outs are checked this often. */
export const BEAT_SECONDS = 0.2;

/** The last line inside the lights. */
export const FOOT_LINE = rect(16, 178, 288, LINE);

export const beatOf = ({ age }: CabinetContext): number => Math.round(age / BEAT_SECONDS);
export const blinksOn = (cabinet: CabinetContext): boolean => beatOf(cabinet) % 6 < 4;

/** With four colours yellow is a dither, in which text cannot be read, so red is used. */
export const accentInk = (paints: Paints): Ink => (paints.fourColours ? paints.red : paints.yellow);

export function rainbowInk({ fourColours, white, yellow, lime, cyan, azure, red }: Paints, step: number): Ink {
  const inks = fourColours ? [white, cyan, red] : [white, yellow, lime, cyan, azure];
  return inks[step % inks.length];
}

const ACROSS = Array.from({ length: 31 }, (_, step) => 2 + step * 10);
const DOWN = Array.from({ length: 19 }, (_, step) => 1 + step * 10);
/** Clockwise from the top left corner. */
const LIGHTS: readonly Point[] = [
  ...ACROSS.map((x) => ({ x, y: 1 })),
  ...DOWN.map((y) => ({ x: WIDTH - 8, y })),
  ...ACROSS.map((x) => ({ x: WIDTH - 6 - x, y: HEIGHT - 9 })),
  ...DOWN.map((y) => ({ x: 2, y: HEIGHT - 8 - y })),
];

/** Clears the screen to black, inside a border of pips that light up in turn. */
export function drawLights(pen: Pen, cabinet: CabinetContext): void {
  const { surface, paints } = pen;
  const deck = deckFor(pen);
  const inks = paints.fourColours
    ? [paints.white, paints.red, paints.black, paints.cyan]
    : [paints.yellow, paints.red, paints.blue, paints.blue];
  const beat = beatOf(cabinet);
  surface.clear(paints.black);
  LIGHTS.forEach(({ x, y }, place) => {
    const ink = inks[(beat + LIGHTS.length - place) % inks.length];
    surface.blit(deck.suit([3, 2, 0, 1][place % 4], ink), x, y);
  });
}

/** One centred line in the machine's font, or in the narrow one if it is long. */
export function drawLine(pen: Pen, words: Words, top: number, ink: Ink): void {
  pen.text(
    words,
    { ...FOOT_LINE, y: top },
    { font: pen.fontFor(words, FOOT_LINE.width), ink, align: 'centre', shorten: true },
  );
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
  const { paints, bold } = pen;
  if (blinksOn(cabinet)) pen.text(call, area, { font: bold, ink: accentInk(paints) });
  const credits = creditNote(cabinet);
  const font = pen.fontFor(credits, area.width - bold.measure(pen.read(call)) - 8);
  pen.text(credits, area, { font, ink: paints.white, align: 'right' });
}
