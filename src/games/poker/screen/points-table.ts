import { inset, rect, type Rect } from '../../../../emu/video/geometry.ts';
import { t, tIn } from '../../../text/phrase.ts';
import { themeOf } from '../../../ui/theme.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import { HANDS, type Hand } from '../hands.ts';
import { WINNING_POINTS } from '../rules.ts';

const ROW_HEIGHT = 9;

export const pointsOf = (hands: readonly Hand[]): number => hands.reduce((sum, hand) => sum + hand.points, 0);

/** What each hand is worth, how many of each have been counted, and the total. `lit` is the hand being counted. */
export function drawPointsTable(pen: Pen, area: Rect, counted: readonly Hand[], lit: Hand | undefined): void {
  const { roles, surface } = pen;
  themeOf(pen.model).plate(pen, area);
  const inside = inset(area, 4);
  const lineAt = (row: number): Rect =>
    rect(inside.x + 3, inside.y + 1 + row * ROW_HEIGHT, inside.width - 6, ROW_HEIGHT);
  const upTo = (line: Rect, margin: number): Rect => ({ ...line, width: line.width - margin });

  const heading = { ink: roles.plateHeading, align: 'right' } as const;
  pen.text(tIn('poker', 'Hand'), lineAt(0), { ink: roles.plateHeading });
  pen.text(t('Worth'), upTo(lineAt(0), 50), heading);
  pen.text(t('Points'), lineAt(0), heading);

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

  drawTotal(pen, inside, 11 * ROW_HEIGHT + 3, counted);
}

/** The same in two columns, with the hands that have been made picked out. A royal flush shows as the straight flush that it is. */
export function drawShortPointsTable(pen: Pen, area: Rect, counted: readonly Hand[], lit: Hand | undefined): void {
  const { roles } = pen;
  themeOf(pen.model).plate(pen, area);
  const inside = inset(area, 4, 3);
  const listed = (hand?: Hand): Hand | undefined => (hand === HANDS.royalFlush ? HANDS.straightFlush : hand);
  const hands: Hand[] = Object.values(HANDS).slice(1, -1);
  const columns = [hands.slice(0, 4), hands.slice(4)];
  const widthOf = ({ name, points }: Hand): number => NARROW.measure(pen.read(name) + points);
  const needs = columns.map((column) => Math.max(...column.map(widthOf)));
  const split = Math.round((inside.width * needs[0]) / (needs[0] + needs[1]));
  columns.forEach((column, side) =>
    column.forEach((hand, row) => {
      const cell = rect(
        inside.x + side * split,
        inside.y + row * ROW_HEIGHT,
        side ? inside.width - split : split,
        ROW_HEIGHT,
      );
      const isLit = hand === listed(lit);
      if (isLit) pen.surface.fill(cell, roles.message);
      const ink = isLit ? roles.messageText : counted.map(listed).includes(hand) ? roles.plateHeading : roles.plateText;
      const line = { ...cell, x: cell.x + 3 * side, width: cell.width - 2 - side };
      const points = String(hand.points);
      pen.text(hand.name, { ...line, width: line.width - NARROW.measure(points) - 1 }, { ink, shorten: true });
      pen.text(points, line, { ink: isLit ? ink : roles.plateHeading, align: 'right' });
    }),
  );
  pen.surface.fill(rect(inside.x + split, inside.y, 1, 4 * ROW_HEIGHT + 1), roles.feltLine);
  drawTotal(pen, inset(inside, -2, 0), 4 * ROW_HEIGHT + 2, counted);
}

function drawTotal(pen: Pen, inside: Rect, down: number, counted: readonly Hand[]): void {
  const { roles } = pen;
  const foot = rect(inside.x + 3, inside.y + down, inside.width - 6, inside.height - down);
  pen.surface.fill(rect(foot.x, foot.y - 1, foot.width, 1), roles.feltLine);
  const total = pointsOf(counted);
  pen.text(t('{points} wins', { points: WINNING_POINTS }), foot, { ink: roles.plateText });
  pen.text(t('Total {total}', { total }), foot, { ink: roles.plateHeading, align: 'right', font: pen.bold });
}
