import { inset, rect } from 'lowrez-patience/machine';
import { t, type Pen } from 'lowrez-patience/toolkit';

/** The score on a gilt plaque at the foot of a finale. `place` runs from 0 at the left to 1 at the right. */
export function drawScore(pen: Pen, score: number, place: number): void {
  const { surface, paints, bounds, bold } = pen;
  const words = t('Score {score}', { score });
  const width = bold.measure(pen.read(words)) + 10;
  const plaque = rect(2 + Math.round((bounds.width - width - 4) * place), bounds.height - 17, width, 15);
  surface.fill(plaque, paints.black);
  surface.outline(inset(plaque, 1), paints.fourColours ? paints.cyan : paints.yellow);
  pen.text(words, plaque, { font: bold, ink: paints.white, align: 'centre' });
}
