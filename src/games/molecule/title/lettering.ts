/** The word MOLECULE, with a gap for the atom that is its O. */

const HEIGHT = 35;
const HALF_STROKE = 4;
const SLANT = 0.2;

const E = '22 0 6 0 0 6 0 20 6 26 22 26, 0 13 16 13';
const L = '0 0 0 20 6 26 19 26';
/** Each letter's place, and its strokes as runs of x and y. */
const LETTERS: readonly (readonly [number, string])[] = [
  [0, '0 26 0 0 3 0 15 15 27 0 30 0 30 26'],
  [85, L],
  [117, E],
  [152, '22 0 6 0 0 6 0 20 6 26 22 26'],
  [187, '0 0 0 20 6 26 17 26 23 20 23 0'],
  [224, L],
  [256, E],
];

const STROKES = LETTERS.flatMap(([left, strokes]) =>
  strokes.split(', ').flatMap((stroke) => {
    const numbers = stroke.split(' ').map((number, index) => Number(number) + (index % 2 ? 0 : left));
    return Array.from({ length: numbers.length / 2 - 1 }, (_, index) => numbers.slice(2 * index, 2 * index + 4));
  }),
);

function isOnStroke(x: number, y: number, [fromX, fromY, toX, toY]: readonly number[]): boolean {
  const [across, down] = [toX - fromX, toY - fromY];
  const way = Math.max(0, Math.min(1, ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2)));
  return (x - fromX - way * across) ** 2 + (y - fromY - way * down) ** 2 <= (HALF_STROKE - 0.2) ** 2;
}

/** The drawing that `raisedWord` takes. With `across` below 1 the letters are narrower, and as tall. */
export const wordDrawing = (across: number): string =>
  Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: Math.ceil(296 * across) }, (_unused, x) => {
      const upright = x / across - HALF_STROKE - Math.round((HEIGHT - y) * SLANT);
      return STROKES.some((stroke) => isOnStroke(upright, y - HALF_STROKE, stroke)) ? '#' : '.';
    }).join(''),
  ).join(' ');
