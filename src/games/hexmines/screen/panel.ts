/** The counters and the switch above the field, and the line of notes below it. */
import { inset, rect, type Rect } from 'lowrez-patience/machine';
import { joinWords, NARROW, t, timeText, tIn, type Pen, type Target, type ViewHost } from 'lowrez-patience/toolkit';
import { minesLeft, type Field } from '../rules.ts';
import { CLOCK, HEART, SMALL, SPENT_HEART } from './drawings.ts';
import { drawing } from './tiles.ts';

const PANEL_HEIGHT = 15;
const NOTES_HEIGHT = 11;
/** The counters take this width, and the switch the rest. */
const COUNTERS_WIDTH = { narrow: 118, wide: 190 };
const LONGEST_TIME = 99 * 60 + 59;

export const fieldArea = ({ x, y, width, height }: Rect): Rect =>
  rect(x + 1, y + PANEL_HEIGHT + 2, width - 2, height - PANEL_HEIGHT - NOTES_HEIGHT - 2);

const countersWidth = ({ width }: Rect): number => COUNTERS_WIDTH[width < 300 ? 'narrow' : 'wide'];

export function drawPanel(pen: Pen, host: ViewHost<Field>): void {
  const { surface, paints, roles } = pen;
  const { bounds, table, clock, name } = host;
  const { x, y, width, height } = bounds;
  const field = table.position;
  surface.fill(rect(x, y, width, PANEL_HEIGHT), paints.black);
  const isWide = countersWidth(bounds) === COUNTERS_WIDTH.wide;
  const font = isWide ? pen.bold : NARROW;
  for (let life = 0; life < Number(table.options.lives); life++) {
    surface.blit(drawing(paints, life < field.lives ? HEART : SPENT_HEART, 'r'), x + 4 + life * 11, y + 4);
  }
  const counter = (icon: string, left: number, text: string): void => {
    surface.blit(drawing(paints, icon, 'c', 'k'), x + left, y + 3);
    pen.text(text, rect(x + left + 12, y + 2, 42, 11), { font, ink: paints.white });
  };
  counter(SMALL.mine, isWide ? 56 : 41, String(table.status === 'won' ? 0 : minesLeft(field)));
  counter(CLOCK, isWide ? 116 : 77, timeText(Math.min(clock.seconds, LONGEST_TIME)));

  const foot = rect(x, y + height - NOTES_HEIGHT, width, NOTES_HEIGHT);
  const line = inset(foot, 3, 0);
  surface.fill(foot, paints.black);
  pen.text(joinWords(host.notes(), ' · '), line, { ink: roles.plateText, align: 'right' });
  if (isWide) pen.text(name, line, { font, ink: roles.plateHeading });
}

export const switchArea = (bounds: Rect): Rect =>
  rect(bounds.x + countersWidth(bounds), bounds.y, bounds.width - countersWidth(bounds) - 2, PANEL_HEIGHT);

/** Two buttons and not one that toggles, so that a double tap cannot undo itself. */
export function modeSwitch({ bounds }: ViewHost<Field>, isFlagging: boolean, set: (flags: boolean) => void): Target[] {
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
        if (isOn) surface.fill(face, lit);
        else surface.outline(face, paints.slate);
        if (active) for (const margin of [0, 1]) surface.outline(inset(area, margin), roles.focus);
        const label = flags ? tIn('minefield', 'Flag') : tIn('minefield', 'Open');
        const font = width > 60 ? pen.bold : NARROW;
        pen.text(label, face, { font, ink: isOn ? paints.black : paints.white, align: 'centre' });
      },
    };
  });
}
