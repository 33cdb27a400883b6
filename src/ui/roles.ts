import type { ModelId } from '../../emu/machines/model.ts';
import { parseSprite, type Ink } from '../../emu/video/sprite.ts';
import { PAINTS, type Paints } from './paints.ts';

/** The colours of the interface, named by what they are for. */
export interface Roles {
  /** The table, and the plain colour that goes behind words on it. */
  readonly felt: Ink;
  readonly feltPlain: Ink;
  readonly feltText: Ink;
  readonly feltLine: Ink;
  readonly desktop: Ink;
  /** Boxes that lie on the table, such as Poker's points. */
  readonly plate: Ink;
  readonly plateText: Ink;
  readonly plateHeading: Ink;
  /** Menus, alerts and windows. */
  readonly paper: Ink;
  readonly text: Ink;
  readonly faintText: Ink;
  readonly heading: Ink;
  readonly frame: Ink;
  readonly activePaper: Ink;
  readonly activeText: Ink;
  readonly button: Ink;
  readonly buttonText: Ink;
  readonly hotKey: Ink;
  readonly bar: Ink;
  readonly barText: Ink;
  readonly barKey: Ink;
  readonly message: Ink;
  readonly messageText: Ink;
  /** Rings around cards: the keyboard's focus, and what is chosen or hinted. */
  readonly focus: Ink;
  readonly mark: Ink;
  /** The mark on a cell or a pile, which must stand out from the lines of the empty places. */
  readonly placeMark: Ink;
  readonly shadow: Ink;
  readonly good: Ink;
  readonly bad: Ink;
}

/** Those that a game's scenery may change. Boxes and the bar use none of them but the rings. */
export type TableRoles = Pick<
  Roles,
  Extract<keyof Roles, `felt${string}` | `plate${string}`> | 'focus' | 'mark' | 'placeMark'
>;

const { st, pc, cga } = PAINTS;

/** For a ring, where no plain colour stands out everywhere. Opposite colours would look grey from a distance. */
const blocks = (a: Ink, b: Ink): Ink => parseSprite('aabb aabb bbaa bbaa', { a, b });

const SPARSE_DOTS = 'c....... ........ ........ ........ ....c... ........ ........ ........';
const dots = (paints: Paints, ground: Ink, dot: Ink): Ink =>
  parseSprite(SPARSE_DOTS, { ...paints.legend, '.': ground, c: dot });

// prettier-ignore
export const ROLES: Readonly<Record<ModelId, Roles>> = {
  st: {
    felt: st.green, feltPlain: st.green, feltText: st.white, feltLine: st.lime, desktop: st.lime,
    plate: st.forest, plateText: st.white, plateHeading: st.yellow,
    paper: st.white, text: st.black, faintText: st.silver, heading: st.red, frame: st.black,
    activePaper: st.black, activeText: st.white, button: st.white, buttonText: st.black, hotKey: st.red,
    bar: st.white, barText: st.black, barKey: st.red, message: st.yellow, messageText: st.black,
    focus: blocks(st.red, st.yellow), mark: st.yellow, placeMark: st.yellow,
    shadow: st.black, good: st.lime, bad: st.red,
  },
  pc: {
    felt: pc.blue, feltPlain: pc.blue, feltText: pc.cyan, feltLine: pc.azure, desktop: dots(pc, pc.blue, pc.azure),
    plate: pc.blue, plateText: pc.white, plateHeading: pc.yellow,
    paper: pc.silver, text: pc.black, faintText: pc.slate, heading: pc.red, frame: pc.white,
    activePaper: pc.blue, activeText: pc.white, button: pc.green, buttonText: pc.black, hotKey: pc.yellow,
    bar: pc.black, barText: pc.silver, barKey: pc.yellow, message: pc.yellow, messageText: pc.black,
    focus: pc.lime, mark: pc.yellow, placeMark: pc.yellow, shadow: pc.black, good: pc.lime, bad: pc.red,
  },
  cga: {
    felt: dots(cga, cga.black, cga.cyan), feltPlain: cga.black, feltText: cga.cyan, feltLine: cga.cyan,
    desktop: dots(cga, cga.black, cga.cyan), plate: cga.black, plateText: cga.white, plateHeading: cga.cyan,
    paper: cga.black, text: cga.white, faintText: cga.red, heading: cga.cyan, frame: cga.cyan,
    activePaper: cga.cyan, activeText: cga.black, button: cga.white, buttonText: cga.black, hotKey: cga.red,
    bar: cga.black, barText: cga.white, barKey: cga.cyan, message: cga.cyan, messageText: cga.black,
    focus: cga.red, mark: cga.cyan, placeMark: blocks(cga.red, cga.white),
    shadow: cga.black, good: cga.cyan, bad: cga.red,
  },
};
