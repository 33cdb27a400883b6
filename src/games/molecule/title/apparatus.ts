/** The things that stand about the laboratory. */
import { inset, rect, type Point, type Rect } from 'lowrez-patience/machine';
import { blend, type Canvas } from 'lowrez-patience/toolkit';

/** Picks the paint letters for the canvas's machine. */
export const letters = ({ paints }: Canvas, colour: string, fourColour: string): string =>
  paints.fourColours ? fourColour : colour;

/** A cylinder that lies across the picture, outlined in black. */
function drawBarrel(canvas: Canvas, area: Rect, ramp: string): void {
  canvas.fill(inset(area, -1), canvas.paints.black);
  canvas.shade(area, (x, y) => blend(ramp, (y - area.y) / (area.height - 1), x, y));
}

/** A ruby laser on its stand, with its muzzle at the point. */
export function drawLaser(canvas: Canvas, { x, y }: Point): void {
  const steel = letters(canvas, 'lwwllddk', 'cwwccck');
  const brass = letters(canvas, 'ywyyoom', 'rwrrrk');
  const part = (back: number, length: number, radius: number, ramp: string): void =>
    drawBarrel(canvas, rect(x - back, y - radius, length, 2 * radius + 1), ramp);
  canvas.oval({ x: x - 36, y: y + 33 }, 27, 5, () => 'k');
  canvas.fill(rect(x - 43, y, 10, 30), canvas.paints.black);
  canvas.shade(rect(x - 42, y, 8, 29), (across, down) => blend(steel, (across - x + 42) / 7, across, down));
  drawBarrel(canvas, rect(x - 56, y + 27, 36, 6), steel);
  part(68, 6, 6, brass);
  part(62, 15, 11, steel);
  part(46, 24, 5, letters(canvas, 'rwrrm', 'rwrrr'));
  for (let coil = 0; coil < 4; coil++) part(44 - 6 * coil, 2, 9, letters(canvas, 'cwcaab', 'cwwcc'));
  part(21, 9, 9, steel);
  part(11, 6, 5, brass);
  part(4, 4, 3, steel);
  canvas.oval({ x: x - 38, y: y + 17 }, 4, 4, (_x, _y, reach) => (reach > 0.75 ? 'k' : brass[0]));
}

export function drawOscilloscope(canvas: Canvas, area: Rect): void {
  const { black, white, lime, red, fourColours } = canvas.paints;
  const screen = rect(area.x + 4, area.y + 4, area.width - 22, area.height - 8);
  canvas.fill(inset(area, -1), black);
  canvas.shade(area, (x, y) => blend(letters(canvas, 'wllllllld', 'wwwwwwc'), (y - area.y) / area.height, x, y));
  canvas.fill(inset(screen, -1), black);
  canvas.shade(screen, (x, y) => ((x % 6 === 0 || y % 6 === 0) && (x + y) % 2 === 0 && !fourColours ? 'g' : 'k'));
  const wave = (x: number): number =>
    screen.y + (screen.height >> 1) + Math.round(10 * Math.sin(x / 1.9) * Math.sin((Math.PI * x) / screen.width) ** 2);
  for (let x = 1; x < screen.width; x++) canvas.line(screen.x + x - 1, wave(x - 1), screen.x + x, wave(x), lime);
  for (const down of [8, 18]) {
    const knob = { x: area.x + area.width - 9, y: area.y + down };
    canvas.fillCircle(knob, 3, black);
    canvas.line(knob.x, knob.y, knob.x + (down > 8 ? -2 : 2), knob.y - 2, white);
  }
  for (const across of [13, 7]) canvas.fill(rect(area.x + area.width - across, area.y + 25, 3, 3), red);
}

export interface Vessel {
  /** The middle of its base. */
  readonly foot: Point;
  readonly height: number;
  /** Half its width, so far above its base. */
  readonly reach: (up: number) => number;
  readonly level: number;
  /** A ramp of paint letters, from the lit side. */
  readonly liquid: string;
}

export function drawVessel(canvas: Canvas, { foot, height, reach, level, liquid }: Vessel): void {
  const glass = letters(canvas, 'c', 'w');
  const isInside = (x: number, up: number): boolean => up >= 0 && up < height && Math.abs(x) <= reach(up);
  const isNear = (x: number, up: number, wanted: boolean): boolean =>
    [isInside(x - 1, up), isInside(x + 1, up), isInside(x, up - 1), isInside(x, up + 1)].includes(wanted);
  canvas.shade(rect(foot.x - 24, foot.y - height, 49, height + 2), (x, y) => {
    const [across, up] = [x - foot.x, foot.y - y];
    if (!isInside(across, up)) return isNear(across, up, true) ? 'k' : '.';
    if (isNear(across, up, false)) return glass;
    const way = (across / reach(up) + 1) / 2;
    const isGlint = reach(up) > 5 && up > 4 && across === Math.round(-0.6 * reach(up));
    if (isGlint || up === level) return 'w';
    if (up > level) return 'k';
    return (x * x * 7 + y * y * 3 + x * y) % 41 === 0 ? 'w' : blend(liquid, way, x, y);
  });
  const lip = rect(foot.x - reach(height - 1) - 1, foot.y - height, 2 * reach(height - 1) + 3, 2);
  canvas.fill(inset(lip, -1), canvas.paints.black);
  canvas.fill(lip, canvas.paints.white);
}
