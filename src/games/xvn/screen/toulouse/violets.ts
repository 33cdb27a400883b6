import { LEAF, VIOLET } from '../../../../../assets/pictures/toulouse.ts';
import type { Point } from '../../../../../emu/video/geometry.ts';
import type { Canvas } from '../../../../ui/art/brush.ts';

const GOLDEN_ANGLE = 2.4;

/** A round posy in a collar of its leaves, as the violets of Toulouse are sold. */
export function drawPosy(canvas: Canvas, { x, y }: Point, flowers: number): void {
  for (let piece = 2 * flowers + 1; piece >= 0; piece--) {
    const reach = 6 * Math.sqrt(Math.min(piece, flowers + 3));
    const [across, down] = [Math.cos(piece * GOLDEN_ANGLE), Math.sin(piece * GOLDEN_ANGLE) * 0.75];
    canvas.stamp(piece < flowers ? VIOLET : LEAF, Math.round(x + reach * across) - 5, Math.round(y + reach * down) - 5);
  }
}
