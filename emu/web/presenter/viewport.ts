import { rect, type Point, type Rect } from '../../video/geometry.ts';

/** Where an element lies in the window. */
export interface Viewport {
  readonly ratio: number;
  /** How much the page's transforms enlarge it. */
  readonly scale: number;
  /** Its corner, in CSS pixels. */
  readonly origin: Point;
  /** In whole device pixels. */
  readonly area: Rect;
}

/** A difference of under a pixel comes from the rounding of `offsetWidth`. */
export function scaleOf(element: HTMLElement): number {
  const { width } = element.getBoundingClientRect();
  return width > 0 && Math.abs(width - element.offsetWidth) >= 1 ? width / element.offsetWidth : 1;
}

export function measureViewport(element: HTMLElement): Viewport {
  const ratio = devicePixelRatio;
  const bounds = element.getBoundingClientRect();
  const [left, top, right, bottom] = [bounds.left, bounds.top, bounds.right, bounds.bottom].map((edge) =>
    Math.round(edge * ratio),
  );
  const origin = { x: bounds.left, y: bounds.top };
  return { ratio, scale: scaleOf(element), origin, area: rect(left, top, right - left, bottom - top) };
}

/** Calls `onChange` when the element's size or the device ratio may have changed, until `signal` aborts. */
export function watchViewport(element: HTMLElement, onChange: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(onChange);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  addEventListener('resize', onChange, { signal });

  // Moving the window to another monitor can change the ratio and nothing else.
  const watchRatio = (): void => {
    const changed = (): void => {
      watchRatio();
      onChange();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true, signal });
  };
  watchRatio();
}
