/** How each system draws its boxes and buttons. The sizes are the same in both, so no layout depends on the machine. */
import type { Model } from '../../emu/machines/model.ts';
import { inset, rect, shifted, type Rect, type Size } from '../../emu/video/geometry.ts';
import { dither, TRANSPARENT, type Ink } from '../../emu/video/sprite.ts';
import type { Words } from '../text/phrase.ts';
import type { Pen } from './pen.ts';

export const TITLE_HEIGHT = 13;
export const BAR_HEIGHT = 11;

/** The part of a window that its frame and title leave. */
export const windowInterior = ({ x, y, width, height }: Rect): Rect =>
  rect(x + 5, y + TITLE_HEIGHT + 1, width - 10, height - TITLE_HEIGHT - 6);

/** The window that leaves an interior of this size. */
export const windowAround = ({ width, height }: Size): Size => ({
  width: width + 10,
  height: height + TITLE_HEIGHT + 6,
});

/** True for bounds such as 200×320, a monitor on its side. */
export const isUpright = ({ width, height }: Size): boolean => width < height;

/** The widest box that leaves room for its shadow. */
export const widestBox = ({ width }: Size): number => width - 6;

export interface ButtonState {
  readonly active: boolean;
  readonly isDefault?: boolean;
}

export interface Theme {
  /** How much of the top of the bounds the bar takes. */
  readonly tableTop: number;
  /** A DOS key bar puts each command's key before its name. */
  readonly barShowsKeys: boolean;
  alertBox(pen: Pen, area: Rect): void;
  /** A `flat` window lies on the table and casts no shadow. */
  window(pen: Pen, area: Rect, title: Words, style?: { flat: boolean }): void;
  /** A menu that hangs from a bar or a window, and so needs no title. */
  dropDown(pen: Pen, area: Rect): void;
  /** A box that lies on the table. */
  plate(pen: Pen, area: Rect): void;
  /** The face of a button, without its label. */
  button(pen: Pen, area: Rect, state: ButtonState): void;
}

const GEM: Theme = {
  tableTop: BAR_HEIGHT,
  barShowsKeys: false,
  alertBox({ surface, roles }, area) {
    surface.fill(area, roles.paper);
    for (const margin of [0, 3, 4]) surface.outline(inset(area, margin), roles.frame);
  },
  window(pen, area, title, style) {
    const { surface, roles } = pen;
    const titleBar = rect(area.x, area.y, area.width, TITLE_HEIGHT - 1);
    if (!style?.flat) surface.fill(shifted(area, 2, 2), roles.shadow);
    surface.fill(area, roles.paper);
    for (let y = titleBar.y + 2; y < titleBar.y + titleBar.height - 1; y += 2) {
      for (let x = titleBar.x + 2; x < titleBar.x + titleBar.width - 1; x += 2) surface.plot(x, y, roles.frame);
    }
    surface.outline(titleBar, roles.frame);
    surface.outline(area, roles.frame);
    drawTitle(pen, inset(titleBar, 4, 1), title, roles.text);
  },
  dropDown({ surface, roles }, area) {
    surface.fill(area, roles.paper);
    surface.outline(area, roles.frame);
  },
  plate({ surface, roles }, area) {
    surface.fill(area, roles.plate);
    surface.outline(area, roles.shadow);
    surface.outline(inset(area, 1), roles.feltLine);
  },
  button({ surface, roles }, area, { active, isDefault }) {
    surface.fill(area, active ? roles.activePaper : roles.button);
    surface.outline(area, roles.frame);
    if (isDefault) surface.outline(inset(area, -1), roles.frame);
  },
};

function doubleLine({ surface }: Pen, area: Rect, ink: Ink): void {
  surface.outline(area, ink);
  surface.outline(inset(area, 2), ink);
}

function shadowedBox({ surface, roles, paints }: Pen, area: Rect): void {
  // With four colours the box is black itself, and a dithered shadow tells it from what lies beneath.
  surface.fill(shifted(area, 4, 4), paints.fourColours ? dither(0, TRANSPARENT) : roles.shadow);
  surface.fill(area, roles.paper);
}

const DOS: Theme = {
  tableTop: 0,
  barShowsKeys: true,
  alertBox(pen, area) {
    shadowedBox(pen, area);
    doubleLine(pen, inset(area, 2), pen.roles.frame);
  },
  window(pen, area, title, style) {
    const frame = rect(area.x + 1, area.y + 5, area.width - 2, area.height - 6);
    if (style?.flat) {
      pen.surface.fill(area, pen.roles.paper);
      pen.surface.outline(frame, pen.roles.frame);
    } else {
      shadowedBox(pen, area);
      doubleLine(pen, frame, pen.roles.frame);
    }
    drawTitle(pen, rect(area.x + 6, area.y + 1, area.width - 12, 10), title, pen.roles.heading);
  },
  dropDown(pen, area) {
    pen.surface.clipped({ ...pen.bounds, height: pen.bounds.height - BAR_HEIGHT }, () => shadowedBox(pen, area));
    pen.surface.outline(inset(area, 2), pen.roles.frame);
  },
  plate(pen, area) {
    pen.surface.fill(area, pen.roles.plate);
    doubleLine(pen, area, pen.roles.feltText);
  },
  button({ surface, roles }, area, { active, isDefault }) {
    surface.fill(shifted(area, 1, 1), roles.shadow);
    surface.fill(area, active ? roles.activePaper : roles.button);
    if (isDefault || active) surface.outline(area, roles.frame);
  },
};

function drawTitle(pen: Pen, area: Rect, title: Words, ink: Ink): void {
  const font = pen.fontFor(title, area.width - 8);
  const width = Math.min(area.width, font.measure(pen.read(title)) + 8);
  pen.surface.fill(rect(area.x + ((area.width - width) >> 1), area.y, width, area.height), pen.roles.paper);
  pen.text(title, area, { font, ink, align: 'centre', shorten: true });
}

export const themeOf = (model: Model): Theme => (model.system === 'gem' ? GEM : DOS);
