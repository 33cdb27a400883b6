import { centredIn, rect } from '../../../emu/video/geometry.ts';
import type { Rgb } from '../../../emu/video/palette.ts';
import { t } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';

export const TEST_PICTURES = t('Colour bars and grid');

const GRID_PITCH = 20;

const brightness = ([red, green, blue]: Rgb): number => 3 * red + 6 * green + blue;

/** Every colour of the machine from light to dark, over a strip that runs the other way and one of single lines. */
function drawBars({ surface, paints, bounds: { width, height } }: Pen): void {
  const { colours } = paints.palette;
  const inks = [...colours.keys()].sort((first, second) => brightness(colours[second]) - brightness(colours[first]));
  const bar = width / inks.length;
  const [strip, lines] = [height - 50, height - 25];
  surface.clear(paints.black);
  inks.forEach((ink, place) => {
    surface.fill(rect(place * bar, 0, bar, strip), ink);
    surface.fill(rect(width - (place + 1) * bar, strip, bar, 25), ink);
  });
  for (let x = 0; x < width / 2; x += 2) surface.fill(rect(x, lines, 1, 25), paints.white);
  for (let y = lines; y < height; y += 2) surface.fill(rect(width / 2, y, width / 2, 1), paints.white);
}

/** The red frame is the picture's outermost pixels, for setting the overscan. */
function drawGrid({ surface, paints, bounds }: Pen): void {
  const { width, height } = bounds;
  surface.clear(paints.black);
  for (let x = GRID_PITCH; x < width; x += GRID_PITCH) surface.fill(rect(x, 0, 1, height), paints.white);
  for (let y = GRID_PITCH; y < height; y += GRID_PITCH) surface.fill(rect(0, y, width, 1), paints.white);
  surface.outline(centredIn(bounds, { width: 140, height: 140 }), paints.cyan);
  surface.outline(bounds, paints.red);
}

const PICTURES = [drawBars, drawGrid];

/** Any input goes on to the next picture, and after the last back to the menu. */
export class TestPictures implements Scene {
  readonly id = 'test-pictures';
  readonly title = TEST_PICTURES;
  private shown = 0;

  constructor(private readonly stage: Stage) {}

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    if (++this.shown === PICTURES.length) this.stage.close(this);
  }

  draw(pen: Pen): void {
    PICTURES[this.shown](pen);
  }
}
