/** The foot of the table, without the cards that lie in it. */
import { drawPlace, drawStatusLine, type CardHost } from 'lowrez-patience/cards';
import { t, type Pen } from 'lowrez-patience/toolkit';
import { SERIES, type SpiderPosition } from '../position.ts';
import type { Geometry } from './geometry.ts';
import { dealsNote, seriesNote } from './words.ts';

/** `shown` is the position as far as the animation has got. */
export function drawTray(pen: Pen, host: CardHost<SpiderPosition>, shown: SpiderPosition, geometry: Geometry): void {
  const { surface, roles } = pen;
  const { tray, captionArea, stockArea } = geometry;
  surface.fill(tray, roles.plate);
  surface.fill({ ...tray, height: 1 }, roles.feltLine);
  // The places run on under the status line, as the cards do.
  surface.clipped({ ...tray, height: stockArea.y + stockArea.height - tray.y }, () => {
    for (let index = 0; index < SERIES; index++) drawPlace(pen, { ...geometry.seriesArea(index), ...geometry.card });
    drawPlace(pen, { ...(shown.variant.isMariant ? stockArea : geometry.dealArea(0)), height: geometry.card.height });
  });
  if (shown.variant.isMariant) {
    const count = shown.stock.length;
    const ink = count > 0 ? roles.plateHeading : roles.feltText;
    pen.text(String(count), stockArea, { font: pen.bold, ink, align: 'centre' });
  }
  pen.text(seriesNote(shown), captionArea, { ink: roles.plateText });
  pen.text(dealsNote(shown), captionArea, { ink: roles.plateText, align: 'right' });
  drawStatusLine(pen, host, t('Score {score}', { score: host.table.score }));
}
