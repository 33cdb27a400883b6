import { KING, rankOf } from '../../../cards/card.ts';
import type { Places } from '../../shared/places.ts';

/** For each rank, one bit for each place whose card goes on it. */
export function placesThatGoOn(triangle: Places): Int32Array {
  const places = new Int32Array(KING + 1);
  triangle.forEach((card, place) => {
    if (card === null) return;
    places[(rankOf(card) % KING) + 1] |= 1 << place;
    places[rankOf(card) - 1 || KING] |= 1 << place;
  });
  return places;
}
