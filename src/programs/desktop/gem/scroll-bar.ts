import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { t, type Words } from '../../../text/phrase.ts';
import type { Target } from '../../../ui/scene.ts';
import type { Scroller } from '../scroller.ts';
import { drawBox, drawGadget, TRACK_PATTERN, type Gadget } from './art.ts';

interface Axis {
  readonly axis: 'x' | 'y';
  /** Each is a target's id and its label. */
  readonly parts: Record<'back' | 'on' | 'pageBack' | 'pageOn' | 'slider', readonly [string, Words]>;
  readonly arrows: readonly [Gadget, Gadget];
}

const SLIDER = t('Slider');

export const DOWNWARDS: Axis = {
  axis: 'y',
  arrows: ['up', 'down'],
  parts: {
    back: ['scroll-up', t('Scroll up')],
    on: ['scroll-down', t('Scroll down')],
    pageBack: ['less', t('Page up')],
    pageOn: ['more', t('Page down')],
    slider: ['slider', SLIDER],
  },
};

export const SIDEWAYS: Axis = {
  axis: 'x',
  arrows: ['left', 'right'],
  parts: {
    back: ['scroll-left', t('Scroll left')],
    on: ['scroll-right', t('Scroll right')],
    pageBack: ['page-left', t('Page left')],
    pageOn: ['page-right', t('Page right')],
    slider: ['slider-across', SLIDER],
  },
};

/** An arrow scrolls a step, the track a page, and the slider is dragged. Neighbouring parts share a line of pixels. */
export function scrollBar(bar: Rect, scroller: Scroller, { axis, parts, arrows }: Axis): Target[] {
  const [length, thickness] = axis === 'y' ? [bar.height, bar.width] : [bar.width, bar.height];
  const piece = (start: number, size: number): Rect =>
    axis === 'y' ? rect(bar.x, bar.y + start, thickness, size) : rect(bar.x + start, bar.y, size, thickness);
  const track = length - 2 * thickness + 2;
  const slider = scroller.slider(track);
  const sliderEnd = slider.start + slider.length;
  const arrow = ([id, label]: readonly [string, Words], direction: number): Target => {
    const area = piece(direction < 0 ? 0 : length - thickness, thickness);
    return {
      ...area,
      id,
      label,
      passive: !scroller.scrolls,
      press: () => scroller.by(direction),
      draw: (pen, active) => drawGadget(pen, arrows[direction < 0 ? 0 : 1], area, active),
    };
  };
  const inTrack = ([id, label]: readonly [string, Words], start: number, end: number, direction: number): Target => {
    const area = piece(thickness - 1 + start, end - start);
    return {
      ...area,
      id,
      label,
      passive: true,
      press: () => direction !== 0 && scroller.page(direction),
      drag: direction === 0 ? () => scroller.drag(slider.pixelsPerStep, axis) : undefined,
      draw: (pen) => drawBox(pen, area, direction === 0 ? undefined : TRACK_PATTERN),
    };
  };
  const middle = [
    ...(slider.start > 0 ? [inTrack(parts.pageBack, 0, slider.start + 1, -1)] : []),
    ...(sliderEnd < track ? [inTrack(parts.pageOn, sliderEnd - 1, track, 1)] : []),
    // Scripts page through the disk by `more`, so that target is there even when all is in view.
    inTrack(scroller.scrolls ? parts.slider : parts.pageOn, slider.start, sliderEnd, 0),
  ];
  return [...middle, arrow(parts.back, -1), arrow(parts.on, 1)];
}
