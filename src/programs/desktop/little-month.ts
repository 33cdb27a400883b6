import { rect, type Rect } from '../../../emu/video/geometry.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import { monthOf } from '../boxes/month.ts';
import type { DailyResults } from './daily-results.ts';

export const LITTLE_MONTH = { width: 7 * 13 + 4, height: 7 * LINE + 6 };

/** A month at a glance. A day with a win is filled, one that was only played is underlined, and `shown` is boxed. */
export function drawLittleMonth(pen: Pen, area: Rect, results: DailyResults, shown: string, today: string): void {
  const { roles, surface } = pen;
  const { name, days } = monthOf(shown);
  pen.text(name, { ...area, y: area.y + 2, height: LINE }, { ink: roles.heading, align: 'centre' });
  for (const { day, number, weekday, week } of days) {
    const cell = rect(area.x + 2 + weekday * 13, area.y + 3 + (week + 1) * LINE, 13, LINE + 1);
    const isWon = results[day] === 'won';
    if (isWon) surface.fill(rect(cell.x + 1, cell.y + 1, 11, LINE - 1), roles.heading);
    else if (results[day]) surface.fill(rect(cell.x + 2, cell.y + LINE - 1, 9, 1), roles.heading);
    if (day === shown) surface.outline(cell, roles.text);
    const ink = isWon ? roles.paper : day > today ? roles.faintText : roles.text;
    pen.text(String(number), cell, { ink, align: 'centre' });
  }
}
