/** Draws the plates beside the box. */
import { centreOf, inset, rect, type Ink, type Rect } from 'lowrez-patience/machine';
import { LINE, NARROW, t, timeText, type Pen, type ViewHost, type Words } from 'lowrez-patience/toolkit';
import {
  isOver,
  LAST_LEVEL,
  LIVES,
  pointsFor,
  secondsFor,
  type EndedRound,
  type MoleculePosition,
  type Round,
} from '../rules.ts';
import { ball, drawResult, LIFE, LOST_LIFE } from './art.ts';
import { consequenceWords, rayWords, verdictWords } from './words.ts';

/** From here on the clock is red, and ticks. */
export const HURRY_SECONDS = 10;

/** The lit segments of each digit, as bits in the order of `SEGMENTS`. */
const DIGITS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const SEGMENTS = [
  rect(1, 0, 6, 2),
  rect(6, 1, 2, 5),
  rect(6, 7, 2, 5),
  rect(1, 11, 6, 2),
  rect(0, 7, 2, 5),
  rect(0, 1, 2, 5),
  rect(1, 6, 6, 1),
];
const DASH = 0x40;

const lineOf = (area: Rect, down: number, height = LINE): Rect => rect(area.x, area.y + down, area.width, height);

function drawRow(pen: Pen, area: Rect, label: Words, value: number): void {
  pen.text(label, area, { ink: pen.roles.plateText });
  pen.text(String(value), area, { font: pen.bold, ink: pen.roles.plateHeading, align: 'right' });
}

/** Returns the x at which they end. */
function drawDigits({ surface }: Pen, text: string, x: number, y: number, ink: Ink): number {
  for (const character of text) {
    const lit = DIGITS[Number(character)] ?? DASH;
    const parts =
      character === ':' ? [rect(0, 3, 2, 2), rect(0, 8, 2, 2)] : SEGMENTS.filter((_, bit) => lit & (1 << bit));
    for (const part of parts) surface.fill({ ...part, x: x + part.x, y: y + part.y }, ink);
    x += character === ':' ? 4 : 10;
  }
  return x;
}

/** The time left, in figures and as a row of lamps. */
function drawClock(pen: Pen, area: Rect, left: number | undefined, allowed: number): void {
  const { surface, paints, roles } = pen;
  const ink = left !== undefined && left <= HURRY_SECONDS ? paints.red : roles.good;
  surface.fill(area, paints.black);
  surface.outline(area, roles.feltLine);
  const start = drawDigits(pen, left === undefined ? '-:--' : timeText(left), area.x + 4, area.y + 4, ink) + 2;
  const lamps = Math.floor((area.x + area.width - 3 - start) / 3);
  for (let lamp = 0; lamp < lamps; lamp++) {
    const isLit = lamp < (lamps * (left ?? 0)) / allowed;
    surface.fill(rect(start + 3 * lamp, area.y + (isLit ? 5 : 10), 2, isLit ? 11 : 1), ink);
  }
}

export function drawStatus(pen: Pen, plate: Rect, host: ViewHost<MoleculePosition>): void {
  const { roles } = pen;
  const { position } = host.table;
  const { level, lives, score, isTimed } = position;
  const area = inset(plate, 6, 5);
  const name = { ...lineOf(area, 0), width: area.width - 11 * LIVES };
  pen.text(host.name, name, { font: pen.fontFor(host.name, name.width), ink: roles.plateHeading });
  drawRow(pen, lineOf(area, 12), t('Level'), Math.min(level, LAST_LEVEL));
  drawRow(pen, lineOf(area, 23), t('Score'), score);
  for (let life = 0; life < LIVES; life++) {
    pen.icon(life < lives ? LIFE : LOST_LIFE, rect(area.x + area.width - 11 * (LIVES - life) + 2, area.y, 9, LINE));
  }
  // A replay has no clock, and shows what the level allows.
  const allowed = Math.ceil(secondsFor(level));
  const left = isTimed && !isOver(position) ? (host.clock.secondsLeft ?? allowed) : undefined;
  drawClock(pen, lineOf(area, 35, 21), left, allowed);
}

/** The marks still in hand, what the molecule is worth, and the latest ray. */
export function drawWork(pen: Pen, area: Rect, round: Round): void {
  const { paints, roles } = pen;
  const { atoms, rays, marks } = round;
  const left = area.x + ((area.width - 14 * atoms.length) >> 1);
  atoms.forEach((_, index) => {
    const place = rect(left + 14 * index, area.y, 13, 13);
    if (index < atoms.length - marks.length) pen.centred(ball(paints, 'mark', 5), place);
    else pen.surface.circle(centreOf(place), 4, roles.feltLine);
  });
  drawRow(pen, lineOf(area, 14), t('Worth'), pointsFor(round));
  const ray = rays.at(-1);
  const text = lineOf(area, 26, area.height - 26);
  const style = { ink: roles.plateText };
  if (!ray) return void pen.paragraph(t('Fire rays, then mark the atoms.'), text, style);
  drawResult(pen, rect(text.x, text.y + 2, 17, 17), rays, ray);
  const beside = rect(text.x + 21, text.y, text.width - 21, text.height);
  const isOneLine = NARROW.measure(pen.read(rayWords(ray))) <= beside.width;
  pen.paragraph(rayWords(ray), isOneLine ? lineOf(beside, 5) : beside, style);
}

function drawNotice(pen: Pen, area: Rect, heading: Words, text: Words, isGood: boolean): void {
  const { roles, paints } = pen;
  const banner = lineOf(area, 1, 15);
  pen.surface.fill(banner, isGood ? roles.good : roles.bad);
  const ink = isGood ? paints.black : paints.white;
  pen.text(heading, banner, { font: pen.fontFor(heading, banner.width), ink, align: 'centre' });
  pen.paragraph(text, lineOf(area, 18, area.height - 18), { ink: roles.plateText, align: 'centre' });
}

export const drawVerdict = (pen: Pen, area: Rect, round: EndedRound): void =>
  drawNotice(pen, area, verdictWords(round), consequenceWords(round), round.outcome === 'right');

export const drawPause = (pen: Pen, area: Rect): void =>
  drawNotice(pen, area, t('Paused'), t('The clock has stopped.'), true);
