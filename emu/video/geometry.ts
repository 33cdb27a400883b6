export const WIDTH = 320;
export const HEIGHT = 200;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

export const SCREEN: Rect = rect(0, 0, WIDTH, HEIGHT);
/** The same screen with the monitor on its side. */
export const UPRIGHT_SCREEN: Rect = rect(0, 0, HEIGHT, WIDTH);

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const contains = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });

/** Shrinks on every side. A negative margin grows. */
export const inset = ({ x, y, width, height }: Rect, across: number, down: number = across): Rect =>
  rect(x + across, y + down, width - 2 * across, height - 2 * down);

export const shifted = ({ x, y, width, height }: Rect, across: number, down: number): Rect =>
  rect(x + across, y + down, width, height);

export const centredIn = (area: Rect, { width, height }: Size): Rect =>
  rect(area.x + ((area.width - width) >> 1), area.y + ((area.height - height) >> 1), width, height);

export function intersection(first: Rect, second: Rect): Rect {
  const x = Math.max(first.x, second.x);
  const y = Math.max(first.y, second.y);
  const right = Math.min(first.x + first.width, second.x + second.width);
  const bottom = Math.min(first.y + first.height, second.y + second.height);
  return rect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
}

/** From a point to the nearest pixel of an area. */
export function distanceTo(area: Rect, { x, y }: Point): number {
  const across = x - clamp(x, area.x, area.x + area.width - 1);
  const down = y - clamp(y, area.y, area.y + area.height - 1);
  return Math.sqrt(across * across + down * down);
}
