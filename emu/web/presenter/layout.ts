import type { Model } from '../../machines/model.ts';
import type { DisplaySettings } from '../../video/display.ts';
import { centredIn, HEIGHT, inset, rect, WIDTH, type Point, type Rect, type Size } from '../../video/geometry.ts';
import { flatToTube, tubeToFlat } from './curvature.ts';

/** Where the picture goes. Everything is in whole device pixels. */
export interface Layout {
  /** `whole`: each pixel is a square of device pixels. `blended`: edges fall inside device pixels. `tube`: curved. */
  readonly style: 'whole' | 'blended' | 'tube';
  readonly rotation: DisplaySettings['rotation'];
  /** The size of the 320×200 picture before it is turned. */
  readonly picture: Size;
  /** The size of what is painted, before it is turned: the picture, with its border on a tube. */
  readonly painted: Size;
  /** The turned picture, in the coordinates of the area that it was fitted to. */
  readonly screen: Rect;
}

const COSINE_AND_SINE = { 0: [1, 0], 90: [0, 1], 180: [-1, 0], 270: [0, -1] } as const;

export function turned({ x, y }: Point, rotation: Layout['rotation'], direction: 1 | -1 = 1): Point {
  const [cosine, sine] = COSINE_AND_SINE[rotation];
  return { x: x * cosine - y * sine * direction, y: x * sine * direction + y * cosine };
}

const turnedSize = ({ width, height }: Size, rotation: Layout['rotation']): Size =>
  rotation % 180 === 0 ? { width, height } : { width: height, height: width };

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export function fitPicture(area: Rect, { display, rotation, overscan }: DisplaySettings, model: Model): Layout {
  const clear = inset(area, Math.ceil((area.width * overscan) / 100), Math.ceil((area.height * overscan) / 100));
  const room = turnedSize(clear, rotation);
  const { pixelAspect, border } = display === 'sharp' ? { pixelAspect: 1, border: rect(0, 0, 0, 0) } : model;
  const largest = Math.min(
    room.width / ((WIDTH + 2 * border.width) * pixelAspect),
    room.height / (HEIGHT + 2 * border.height),
  );
  // Below 2× a whole number would waste up to half of a window that is already small.
  const scale = display === 'sharp' && largest >= 2 ? Math.floor(largest) : largest;
  const picture = {
    width: Math.max(1, Math.round(WIDTH * scale * pixelAspect)),
    height: Math.max(1, Math.round(HEIGHT * scale)),
  };
  const withBorder = {
    width: picture.width + 2 * Math.max(0, Math.floor(border.width * scale * pixelAspect)),
    height: picture.height + 2 * Math.max(0, Math.floor(border.height * scale)),
  };
  const flatStyle = display === 'sharp' && Number.isInteger(scale) ? 'whole' : 'blended';
  return {
    style: display === 'crt' ? 'tube' : flatStyle,
    rotation,
    picture,
    painted: display === 'crt' ? withBorder : picture,
    screen: centredIn(clear, turnedSize(picture, rotation)),
  };
}

/** From device pixels to fractional framebuffer coordinates. */
export function deviceToPicture({ style, rotation, picture, screen }: Layout, { x, y }: Point): Point {
  const middle = middleOf(screen);
  const upright = turned({ x: x - middle.x, y: y - middle.y }, rotation, -1);
  const seen = { x: (2 * upright.x) / picture.width, y: (2 * upright.y) / picture.height };
  const flat = style === 'tube' ? tubeToFlat(seen) : seen;
  return { x: ((flat.x + 1) * WIDTH) / 2, y: ((flat.y + 1) * HEIGHT) / 2 };
}

export function pictureToDevice({ style, rotation, picture, screen }: Layout, { x, y }: Point): Point {
  const flat = { x: (2 * x) / WIDTH - 1, y: (2 * y) / HEIGHT - 1 };
  const seen = style === 'tube' ? flatToTube(flat) : flat;
  const offset = turned({ x: (seen.x * picture.width) / 2, y: (seen.y * picture.height) / 2 }, rotation);
  const middle = middleOf(screen);
  return { x: middle.x + offset.x, y: middle.y + offset.y };
}
