import { inset, rect, type Rect } from '../../../../emu/video/geometry.ts';
import { t, tIn } from '../../../text/phrase.ts';
import { themeOf } from '../../../ui/theme.ts';
import type { Pen } from '../../../ui/pen.ts';
import { HANDS, type Hand } from '../hands.ts';
import { WINNING_POINTS } from '../rules.ts';

const ROW_HEIGHT = 9;

/** What each hand is worth, how many of each have been counted, and the total. `lit` is the hand being counted. */
export function drawPointsTable(pen: Pen, area: Rect, counted: readonly Hand[], lit: Hand | undefined): void {
  const { roles, surface } = pen;
  themeOf(pen.model).plate(pen, area);
  const inside = inset(area, 4);
  // A low table does without the line of headings.
  const hasHeadings = inside.height >= 12 * ROW_HEIGHT;
  const top = inside.y - (hasHeadings ? 0 : ROW_HEIGHT + 2);
  const lineAt = (row: number): Rect => rect(inside.x + 3, top + 1 + row * ROW_HEIGHT, inside.width - 6, ROW_HEIGHT);
  const upTo = (line: Rect, margin: number): Rect => ({ ...line, width: line.width - margin });

  const heading = { ink: roles.plateHeading, align: 'right' } as const;
  if (hasHeadings) {
    pen.text(tIn('poker', 'Hand'), lineAt(0), { ink: roles.plateHeading });
    pen.text(t('Worth'), upTo(lineAt(0), 50), heading);
    pen.text(t('Points'), lineAt(0), heading);
  }

  Object.values(HANDS).forEach((hand, index) => {
    const line = lineAt(index + 1);
    const times = counted.filter((other) => other === hand).length;
    if (hand === lit) surface.fill(rect(line.x - 2, line.y, line.width + 4, line.height), roles.message);
    const ink = hand === lit ? roles.messageText : roles.plateText;
    pen.text(hand.name, line, { ink });
    pen.text(String(hand.points), upTo(line, 54), { ink, align: 'right' });
    if (times === 0) return;
    pen.text(`×${times}`, upTo(line, 24), { ink, align: 'right' });
    pen.text(String(times * hand.points), line, { ink, align: 'right' });
  });

  const footTop = top + 11 * ROW_HEIGHT + 3;
  const foot = rect(inside.x + 3, footTop, inside.width - 6, inside.y + inside.height - footTop);
  surface.fill(rect(foot.x, foot.y - 1, foot.width, 1), roles.feltLine);
  const total = counted.reduce((sum, hand) => sum + hand.points, 0);
  pen.text(t('{points} wins', { points: WINNING_POINTS }), foot, { ink: roles.plateText });
  pen.text(t('Total {total}', { total }), foot, { ...heading, font: pen.bold });
}
