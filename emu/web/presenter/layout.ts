import type { Model } from '../../machines/model.ts';
import type { DisplaySettings } from '../../video/display.ts';
import { sizeOf } from '../../video/frame.ts';
import { centredIn, HEIGHT, inset, rect, WIDTH, type Point, type Rect, type Size } from '../../video/geometry.ts';
import { flatToTube, tubeToFlat } from './curvature.ts';

/** Where the picture goes. Everything is in whole device pixels. */
export interface Layout {
  /** `whole`: each pixel is a square of device pixels. `blended`: edges fall inside device pixels. `tube`: curved. */
  readonly style: 'whole' | 'blended' | 'tube';
  /** It includes the monitor's own quarter turn, if the picture is upright. */
  readonly rotation: DisplaySettings['rotation'];
  readonly upright: boolean;
  /** The size of the 320×200 picture before it is turned. */
  readonly picture: Size;
  /** The size of what is painted, before it is turned: the picture, with its border on a tube. */
  readonly painted: Size;
  /** The turned picture, in the coordinates of the area that it was fitted to. */
  readonly screen: Rect;
}

/** What the picture leaves for side buttons. */
export interface SideRoom extends Rect {
  readonly isBelow: boolean;
}

const COSINE_AND_SINE = { 0: [1, 0], 90: [0, 1], 180: [-1, 0], 270: [0, -1] } as const;

export function turned({ x, y }: Point, rotation: Layout['rotation'], direction: 1 | -1 = 1): Point {
  const [cosine, sine] = COSINE_AND_SINE[rotation];
  return { x: x * cosine - y * sine * direction, y: x * sine * direction + y * cosine };
}

const turnedSize = ({ width, height }: Size, rotation: Layout['rotation']): Size =>
  rotation % 180 === 0 ? { width, height } : { width: height, height: width };

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Whether the player, who stands as the rotation says, sees an area that is taller than it is wide. */
export function isTall(area: Size, { rotation }: DisplaySettings): boolean {
  const { width, height } = turnedSize(area, rotation);
  return height > width;
}

export function fitPicture(area: Rect, settings: DisplaySettings, model: Model, upright = false): Layout {
  const { display, overscan } = settings;
  const rotation = ((settings.rotation + (upright ? 90 : 0)) % 360) as Layout['rotation'];
  const isSquare = display === 'sharp' || display === 'fit';
  const clear = inset(area, Math.ceil((area.width * overscan) / 100), Math.ceil((area.height * overscan) / 100));
  const room = turnedSize(clear, rotation);
  const { pixelAspect, border } = isSquare ? { pixelAspect: 1, border: rect(0, 0, 0, 0) } : model;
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
  const flatStyle = isSquare && Number.isInteger(scale) ? 'whole' : 'blended';
  return {
    style: display === 'crt' ? 'tube' : flatStyle,
    rotation,
    upright,
    picture,
    painted: display === 'crt' ? withBorder : picture,
    screen: centredIn(clear, turnedSize(picture, rotation)),
  };
}

/** In CSS pixels: how much side buttons take below the picture, or else on its right. */
const SIDE_STRIP = { below: 72, right: 108 };

/** Fits the picture so that it leaves room for side buttons, on whichever side costs it less. */
export function fitBesideButtons(area: Rect, ratio: number, fit: (area: Rect) => Layout): Layout & { side: SideRoom } {
  const above = fit({ ...area, height: area.height - Math.round(SIDE_STRIP.below * ratio) });
  const left = fit({ ...area, width: area.width - Math.round(SIDE_STRIP.right * ratio) });
  const gain = above.picture.width - left.picture.width;
  const isBelow = gain === 0 ? area.height > area.width : gain > 0;
  const layout = isBelow ? above : left;
  const { x, y, width, height } = layout.screen;
  const corner = isBelow ? { x: area.x, y: y + height } : { x: x + width, y: area.y };
  const side = rect(corner.x, corner.y, area.x + area.width - corner.x, area.y + area.height - corner.y);
  return { ...layout, side: { ...side, isBelow } };
}

/** From device pixels to fractional coordinates in the picture as its program draws it. */
export function deviceToPicture({ style, rotation, upright, picture, screen }: Layout, { x, y }: Point): Point {
  const middle = middleOf(screen);
  const offset = turned({ x: x - middle.x, y: y - middle.y }, rotation, -1);
  const seen = { x: (2 * offset.x) / picture.width, y: (2 * offset.y) / picture.height };
  const flat = style === 'tube' ? tubeToFlat(seen) : seen;
  const point = turned(flat, upright ? 90 : 0);
  const { width, height } = sizeOf({ upright });
  return { x: ((point.x + 1) * width) / 2, y: ((point.y + 1) * height) / 2 };
}

export function pictureToDevice({ style, rotation, upright, picture, screen }: Layout, { x, y }: Point): Point {
  const { width, height } = sizeOf({ upright });
  const flat = turned({ x: (2 * x) / width - 1, y: (2 * y) / height - 1 }, upright ? 90 : 0, -1);
  const seen = style === 'tube' ? flatToTube(flat) : flat;
  const offset = turned({ x: (seen.x * picture.width) / 2, y: (seen.y * picture.height) / 2 }, rotation);
  const middle = middleOf(screen);
  return { x: middle.x + offset.x, y: middle.y + offset.y };
}
