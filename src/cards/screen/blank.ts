import { inset, rect, type Size } from '../../../emu/video/geometry.ts';
import { Surface } from '../../../emu/video/surface.ts';
import type { Paints } from '../../ui/paints.ts';

export type CardSize = 'small' | 'compact' | 'medium' | 'slim' | 'large' | 'huge';

/** On an upright screen, ten small cards fit across, or eight compact, seven slim or five huge. */
export const CARD_SIZES: Readonly<Record<CardSize, Size>> = {
  small: { width: 20, height: 28 },
  compact: { width: 24, height: 34 },
  medium: { width: 28, height: 36 },
  slim: { width: 28, height: 42 },
  large: { width: 30, height: 42 },
  huge: { width: 38, height: 46 },
};

/** A white card with a dark outline and its corners cut. */
export function blankCard(paints: Paints, size: CardSize): Surface {
  const { width, height } = CARD_SIZES[size];
  const card = new Surface(width, height, paints.palette.colours.length);
  const whole = rect(0, 0, width, height);
  card.fill(inset(whole, 1, 0), paints.black);
  card.fill(inset(whole, 0, 1), paints.black);
  card.fill(inset(whole, 1), paints.white);
  return card;
}
