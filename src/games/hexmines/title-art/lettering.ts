/** The name, in strokes that bend as a hexagon's edges do. */
import { Surface } from 'lowrez-patience/machine';

const HEIGHT = 38;
const GAP = 4;
/** The pen is a hexagon too. */
const NIB = [
  [4, 0],
  [8, 2],
  [8, 6],
  [4, 8],
  [0, 6],
  [0, 2],
];

/** Each stroke is the x and y of its corners. */
const E = [
  [21, 3, 11, 0, 0, 6, 0, 23, 11, 29, 21, 26],
  [0, 14, 15, 14],
];
// prettier-ignore
const LETTERS = [
  [[0, 0, 0, 29], [22, 0, 22, 29], [0, 14, 22, 14]],
  E,
  [[0, 0, 0, 4, 22, 25, 22, 29], [22, 0, 22, 4, 0, 25, 0, 29]],
  [[0, 29, 0, 4, 8, 0, 16, 5, 24, 0, 32, 4, 32, 29], [16, 5, 16, 20]],
  [[0, 0, 0, 29]],
  [[0, 29, 0, 6, 11, 0, 22, 6, 22, 29]],
  E,
  [[21, 4, 11, 0, 0, 5, 0, 10, 22, 19, 22, 24, 11, 29, 1, 25]],
];

/** A drawing for `raisedWord`, of the letters from `first` up to `end`. */
export function nameDrawing(first: number, end: number): string {
  const sheet = new Surface(300, HEIGHT);
  let left = 0;
  for (const strokes of LETTERS.slice(first, end)) {
    let right = 0;
    for (const stroke of strokes) {
      for (let corner = 0; corner + 2 < stroke.length; corner += 2) {
        const [fromX, fromY, toX, toY] = stroke.slice(corner);
        const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
        for (let step = 0; step <= steps; step++) {
          const x = left + Math.round(fromX + ((toX - fromX) * step) / steps);
          const y = Math.round(fromY + ((toY - fromY) * step) / steps);
          sheet.fillPolygon(
            NIB.map(([across, down]) => ({ x: x + across, y: y + down })),
            0,
          );
          right = Math.max(right, x + 9);
        }
      }
    }
    left = right + GAP;
  }
  const rowAt = (y: number): string =>
    Array.from({ length: left - GAP }, (_, x) => (sheet.pixels[y * sheet.width + x] === 0 ? '#' : '.')).join('');
  return Array.from({ length: HEIGHT }, (_, y) => rowAt(y)).join(' ');
}
