/** Draws the box. */
import { centreOf, inset, rect, type Ink, type Point, type Rect } from 'lowrez-patience/machine';
import type { Pen } from 'lowrez-patience/toolkit';
import {
  ACROSS,
  CELLS,
  gridOf,
  PORTS,
  rayAt,
  sideOf,
  squareOfCell,
  squareOfPort,
  stepFrom,
  trace,
  type Ray,
} from '../box.ts';
import { witnessOf, type EndedRound, type Round } from '../rules.ts';
import { ball, bevel, drawResult, inkOf, RIGHT, WRONG } from './art.ts';
import type { Layout } from './layout.ts';

const CORNERS = [0, ACROSS - 1, ACROSS * (ACROSS - 1), ACROSS * ACROSS - 1];
/** Paths run a little apart, so that two in one row can both be followed. */
const LANES = [0, -3, 3];

const radiusIn = (area: Rect): number => (area.width >> 1) - 2;

/** The box on a plain table. */
export function drawCase(pen: Pen, layout: Layout): void {
  const { surface, paints } = pen;
  const { black, white, fourColours } = paints;
  surface.fill(layout.box, black);
  surface.fill(inset(layout.box, 1), fourColours ? black : paints.slate);
  bevel(pen, inset(layout.box, 1), fourColours ? white : paints.silver, fourColours ? paints.cyan : paints.slate);
  for (const corner of CORNERS) {
    const { x, y } = centreOf(layout.square(corner));
    pen.centred(ball(paints, 'gold', 3), layout.square(corner));
    surface.line(x - 2, y + 2, x + 2, y - 2, black);
  }
  surface.fill(layout.interior, black);
}

/** A laser, with its number and a lens that faces the box. */
function drawLaser(pen: Pen, area: Rect, port: number): void {
  const { surface, paints } = pen;
  const { black, fourColours } = paints;
  const isFlank = sideOf(port) % 2 === 0;
  const way = Math.sign(stepFrom(port));
  const along = (part: Rect, by: number): Rect =>
    isFlank ? { ...part, x: part.x + by * way } : { ...part, y: part.y + by * way };
  const reach = (area.width >> 1) - 1;
  const { x, y } = centreOf(area);
  const lens = along(isFlank ? rect(x - 1, y - 2, 3, 5) : rect(x - 2, y - 1, 5, 3), reach);
  surface.fill(isFlank ? inset(lens, 0, -1) : inset(lens, -1, 0), black);
  surface.fill(lens, paints.red);
  const body = along(inset(area, 1), -1);
  surface.fill(body, black);
  surface.fill(inset(body, 1), fourColours ? black : paints.silver);
  if (fourColours) surface.outline(inset(body, 1), paints.cyan);
  else bevel(pen, inset(body, 1), paints.white, paints.silver);
  pen.text(String(port), body, { ink: fourColours ? paints.white : black, align: 'centre' });
}

function drawChamber(pen: Pen, layout: Layout, rays: readonly Ray[]): void {
  const { surface, paints } = pen;
  for (const cell of CELLS) {
    const area = layout.square(squareOfCell(cell));
    // With four colours whole lines would look like rays, so only their crossings show.
    const [back, length] = paints.fourColours ? [1, 3] : [0, area.width];
    const ink = paints.fourColours ? paints.cyan : paints.blue;
    surface.fill(rect(area.x - back, area.y, length, 1), ink);
    surface.fill(rect(area.x, area.y - back, 1, length), ink);
    surface.plot(area.x, area.y, paints.azure);
  }
  surface.outline(layout.interior, paints.azure);
  for (const port of PORTS) {
    const ray = rayAt(rays, port);
    const area = layout.square(squareOfPort(port));
    if (ray) drawResult(pen, area, rays, ray);
    else drawLaser(pen, area, port);
  }
}

/** The box in play. Both ends of the ray at the port `pointed` are ringed. */
export function drawBox(pen: Pen, layout: Layout, { rays, marks }: Round, pointed: number): void {
  drawChamber(pen, layout, rays);
  for (const cell of marks) {
    const area = layout.square(squareOfCell(cell));
    pen.centred(ball(pen.paints, 'mark', radiusIn(area)), area);
  }
  const ray = rayAt(rays, pointed);
  if (!ray?.exit) return;
  for (const port of [ray.port, ray.exit]) pen.surface.outline(layout.square(squareOfPort(port)), pen.paints.white);
}

/** A burst of light at the mouth of a port. `age` runs from 0 to 1. */
export function drawFlash({ surface, paints }: Pen, layout: Layout, port: number, age: number): void {
  if (age < 0 || age >= 1) return;
  const [from, to] = [0, stepFrom(port)].map((step) => centreOf(layout.square(squareOfPort(port) + step)));
  const [x, y] = [(from.x + to.x) >> 1, (from.y + to.y) >> 1];
  const reach = 3 + Math.round(7 * Math.sin(age * Math.PI));
  const slant = reach >> 1;
  for (const way of [-1, 1]) surface.line(x - slant, y - slant * way, x + slant, y + slant * way, paints.yellow);
  surface.fill(rect(x - reach, y, 2 * reach + 1, 1), paints.white);
  surface.fill(rect(x, y - reach, 1, 2 * reach + 1), paints.white);
  surface.fill(rect(x - 1, y - 1, 3, 3), paints.white);
}

interface Beam {
  readonly ink: Ink;
  readonly lane: number;
  readonly width: number;
  /** How much of it has been drawn, from 0 to 1. */
  readonly part: number;
}

function drawPath({ surface }: Pen, layout: Layout, atoms: readonly number[], port: number, beam: Beam): void {
  const { ink, lane, width, part } = beam;
  const squares = [squareOfPort(port)];
  trace(gridOf(atoms), port, squares);
  const points = squares.map((square): Point => centreOf(layout.square(square)));
  if (points.length === 1) {
    // A ray that never entered is a stub.
    const next = centreOf(layout.square(squares[0] + stepFrom(port)));
    points.push({ x: (points[0].x + 3 * next.x) >> 2, y: (points[0].y + 3 * next.y) >> 2 });
  }
  const offset = lane - (width >> 1);
  surface.clipped(layout.interior, () =>
    points.slice(1).forEach((to, index) => {
      const from = points[index];
      const way = Math.min(1, part * (points.length - 1) - index);
      if (way <= 0) return;
      const [across, down] = [Math.round((to.x - from.x) * way), Math.round((to.y - from.y) * way)];
      const [x, y] = [from.x + Math.min(0, across) + offset, from.y + Math.min(0, down) + offset];
      surface.fill(rect(x, y, Math.abs(across) + width, Math.abs(down) + width), ink);
    }),
  );
}

/** The molecule and the rays' paths, drawn as far as `part`. The path from the port `pointed` stands out. */
export function drawSolution(pen: Pen, layout: Layout, round: EndedRound, part: number, pointed: number): void {
  const { paints } = pen;
  const { atoms, rays, marks } = round;
  drawChamber(pen, layout, rays);
  rays.forEach((ray, index) => {
    const beam = { ink: inkOf(paints, rays, ray), lane: LANES[index % LANES.length], width: 2, part };
    drawPath(pen, layout, atoms, ray.port, beam);
  });
  const chosen = pointed || witnessOf(round);
  if (chosen) {
    const index = rays.findIndex((ray) => ray === rayAt(rays, chosen));
    const lane = LANES[index % LANES.length] ?? 0;
    drawPath(pen, layout, atoms, chosen, { ink: paints.red, lane, width: 4, part });
    drawPath(pen, layout, atoms, chosen, { ink: paints.white, lane, width: 2, part });
    pen.surface.outline(layout.square(squareOfPort(chosen)), paints.white);
  }
  for (const cell of new Set([...atoms, ...marks])) {
    const area = layout.square(squareOfCell(cell));
    const isAtom = atoms.includes(cell);
    // A right answer may differ from the molecule, and then its marks are no mistakes.
    const isGood = isAtom || round.outcome === 'right';
    if (isGood) pen.centred(ball(paints, isAtom ? 'atom' : 'mark', radiusIn(area)), area);
    if (!marks.includes(cell)) continue;
    if (isGood) pen.icon(RIGHT, { ...area, x: area.x + 4, y: area.y + 4 });
    else pen.icon(WRONG, area);
  }
}

/** Hides the box, ports and all, while the clock is stopped. */
export function drawShutter(pen: Pen, layout: Layout): void {
  const { surface, paints } = pen;
  const area = inset(layout.box, 3);
  surface.fill(area, paints.black);
  for (let y = area.y; y + 9 <= area.y + area.height; y += 10) {
    const slat = rect(area.x, y, area.width, 9);
    surface.fill(slat, paints.fourColours ? paints.blue : paints.slate);
    surface.fill({ ...slat, height: 1 }, paints.fourColours ? paints.cyan : paints.silver);
  }
}
