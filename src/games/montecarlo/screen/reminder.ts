import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { t } from '../../../text/phrase.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import { themeOf } from '../../../ui/theme.ts';

/** Which cards pair: one in the middle of the eight that it touches, and a few words. */
export function drawReminder(pen: Pen, area: Rect): void {
  const { surface, roles } = pen;
  themeOf(pen.model).plate(pen, area);
  for (let cell = 0; cell < 9; cell++) {
    const card = rect(area.x + 6 + (cell % 3) * 5, area.y + 6 + Math.floor(cell / 3) * 6, 4, 5);
    surface.fill(card, cell === 4 ? roles.plateHeading : roles.plateText);
  }
  const words = rect(area.x + 24, area.y + area.height - 24, area.width - 28, 2 * LINE);
  pen.paragraph(t('Pair equal ranks that touch'), words, { ink: roles.plateText, shorten: true });
}
