/** The counters, the switch and the line of notes, under the field and near the thumbs. */
import { inset, rect, type Rect } from 'lowrez-patience/machine';
import {
  isUpright,
  joinWords,
  NARROW,
  t,
  timeText,
  tIn,
  type Pen,
  type Target,
  type ViewHost,
} from 'lowrez-patience/toolkit';
import { minesLeft, type Field } from '../rules.ts';
import { CLOCK, HEART, SMALL, SPENT_HEART } from './drawings.ts';
import { drawing } from './tiles.ts';

const LINE_HEIGHT = 11;
const SWITCH_HEIGHT = 2 * LINE_HEIGHT;
const LONGEST_TIME = 99 * 60 + 59;

/** The notes lie under the counters or, upright, on a line of their own. */
export function panelArea(bounds: Rect): Rect {
  const height = SWITCH_HEIGHT + (isUpright(bounds) ? LINE_HEIGHT + 2 : 0);
  return { ...bounds, y: bounds.y + bounds.height - height, height };
}

/** It leaves room for the rulers above and on the left. */
export function fieldArea(bounds: Rect): Rect {
  const [left, top] = isUpright(bounds) ? [6, 9] : [11, 7];
  return rect(bounds.x + left, bounds.y + top, bounds.width - left, panelArea(bounds).y - bounds.y - top);
}

export function switchArea(bounds: Rect): Rect {
  const [width, down] = isUpright(bounds) ? [112, 1] : [120, 0];
  return rect(bounds.x + bounds.width - width, panelArea(bounds).y + down, width, SWITCH_HEIGHT);
}

export function drawPanel(pen: Pen, host: ViewHost<Field>): void {
  const { surface, paints, roles, bold } = pen;
  const { bounds, table, clock } = host;
  const panel = panelArea(bounds);
  const { x, y } = panel;
  const field = table.position;
  const upright = isUpright(bounds);
  if (!host.showsScenery) surface.fill(panel, paints.black);
  /** On the jetty, each reading has a dark slot. */
  const slot = (left: number, down: number, width: number): void => {
    surface.fill(rect(x + left, y + down + 2, width, LINE_HEIGHT - 2), paints.black);
    surface.fill(rect(x + left + 1, y + down + 1, width - 2, LINE_HEIGHT), paints.black);
  };
  slot(2, 0, 11 * Number(table.options.lives) + 2);
  for (let life = 0; life < Number(table.options.lives); life++) {
    surface.blit(drawing(paints, life < field.lives ? HEART : SPENT_HEART, 'r'), x + 4 + life * 11, y + 3);
  }
  const counter = (icon: string, left: number, down: number, text: string): void => {
    slot(left - 2, down, 17 + bold.measure(text));
    surface.blit(drawing(paints, icon, 'c', 'k'), x + left, y + down + 2);
    pen.text(text, rect(x + left + 12, y + down + 1, 42, LINE_HEIGHT), { font: bold, ink: paints.white });
  };
  counter(SMALL.mine, upright ? 44 : 56, 0, String(table.status === 'won' ? 0 : minesLeft(field)));
  counter(CLOCK, upright ? 4 : 116, upright ? LINE_HEIGHT : 0, timeText(Math.min(clock.seconds, LONGEST_TIME)));

  const room = (upright ? bounds.width : switchArea(bounds).x - x) - 7;
  const line = rect(x + 4, y + panel.height - LINE_HEIGHT, room, LINE_HEIGHT);
  const notes = joinWords(host.notes(), ' · ');
  const written = Math.min(room, NARROW.measure(pen.read(notes)));
  slot(room + 1 - written, line.y - y - 1, written + 6);
  pen.text(notes, line, { ink: roles.plateText, align: 'right', shorten: true });
  if (bold.measure(pen.read(host.name)) + written + 4 > room) return;
  slot(2, line.y - y - 1, bold.measure(pen.read(host.name)) + 4);
  pen.text(host.name, line, { font: bold, ink: roles.plateHeading });
}

/** Two buttons and not one that toggles, so that a double tap cannot undo itself. */
export function modeSwitch(
  { bounds, stage }: ViewHost<Field>,
  isFlagging: boolean,
  set: (flags: boolean) => void,
): Target[] {
  const whole = switchArea(bounds);
  const width = whole.width >> 1;
  return [false, true].map((flags, index) => {
    const area = { ...whole, x: whole.x + index * width, width };
    const isOn = flags === isFlagging;
    const mode = flags ? t('Flag mode') : t('Open mode');
    return {
      ...area,
      id: flags ? 'mode-flag' : 'mode-open',
      label: isOn ? t('{mode}, in use', { mode }) : mode,
      press: () => set(flags),
      draw(pen, active) {
        const { surface, paints, roles } = pen;
        const face = inset(area, 1);
        const lit = !flags ? paints.cyan : paints.fourColours ? paints.white : paints.yellow;
        surface.fill(area, paints.black);
        if (isOn) surface.fill(face, lit);
        else surface.outline(face, paints.slate);
        if (active) for (const margin of [0, 1]) surface.outline(inset(area, margin), roles.focus);
        const label = flags ? tIn('minefield', 'Flag') : tIn('minefield', 'Open');
        const style = { ink: isOn ? paints.black : paints.white, align: 'centre' } as const;
        const tellsOfHolding = flags && !isOn && stage.device === 'touch';
        const upper = tellsOfHolding ? { ...face, y: face.y + 1, height: face.height >> 1 } : face;
        pen.text(label, upper, { ...style, font: pen.fontFor(label, face.width - 2) });
        if (tellsOfHolding) pen.text(t('or hold'), { ...upper, y: upper.y + 8 }, { ...style, ink: paints.cyan });
      },
    };
  });
}
