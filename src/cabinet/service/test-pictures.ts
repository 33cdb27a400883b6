import { centredIn, HEIGHT, rect, SCREEN, WIDTH } from '../../../emu/video/geometry.ts';
import type { Rgb } from '../../../emu/video/palette.ts';
import { t } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';

export const TEST_PICTURES = t('Colour bars and grid');

const GRID_PITCH = 20;

const brightness = ([red, green, blue]: Rgb): number => 3 * red + 6 * green + blue;

/** Every colour of the machine from light to dark, over a strip that runs the other way and one of single lines. */
function drawBars({ surface, paints }: Pen): void {
  const { colours } = paints.palette;
  const inks = [...colours.keys()].sort((first, second) => brightness(colours[second]) - brightness(colours[first]));
  const width = WIDTH / inks.length;
  surface.clear(paints.black);
  inks.forEach((ink, place) => {
    surface.fill(rect(place * width, 0, width, 150), ink);
    surface.fill(rect(WIDTH - (place + 1) * width, 150, width, 25), ink);
  });
  for (let x = 0; x < WIDTH / 2; x += 2) surface.fill(rect(x, 175, 1, 25), paints.white);
  for (let y = 175; y < HEIGHT; y += 2) surface.fill(rect(WIDTH / 2, y, WIDTH / 2, 1), paints.white);
}

/** The red frame is the picture's outermost pixels, for setting the overscan. */
function drawGrid({ surface, paints }: Pen): void {
  surface.clear(paints.black);
  for (let x = GRID_PITCH; x < WIDTH; x += GRID_PITCH) surface.fill(rect(x, 0, 1, HEIGHT), paints.white);
  for (let y = GRID_PITCH; y < HEIGHT; y += GRID_PITCH) surface.fill(rect(0, y, WIDTH, 1), paints.white);
  surface.outline(centredIn(SCREEN, { width: 140, height: 140 }), paints.cyan);
  surface.outline(SCREEN, paints.red);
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
