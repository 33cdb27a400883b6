/** The deals that the player has seen hidden cards of, or had help with. Another attempt at one is practice. */
import * as v from 'valibot';
import type { Save } from './saves.ts';
import { checksum } from './storage/checksum.ts';
import { DAY, type FileFormat } from './storage/format.ts';
import type { GameTable } from './table.ts';

const SIGHTING = v.object({
  /** The one attempt that is still clean. Absent after help, or after a second attempt. */
  only: v.optional(v.string()),
  /** How the deal came up: as the daily of a date, by the player's choice, or by chance. */
  from: v.union([DAY, v.picklist(['choice', 'chance'])]),
});
type Sighting = v.InferOutput<typeof SIGHTING>;

const SCHEMA = v.object({ deals: v.record(v.string(), SIGHTING) });
export type SeenDeals = v.InferOutput<typeof SCHEMA>;

export const SEEN_DEALS_FORMAT: FileFormat<SeenDeals> = { version: 1, schema: SCHEMA, empty: { deals: {} } };

type Player = Pick<Save, 'id' | 'kind' | 'day'>;

/** By what is dealt and not by the number, since a record can give the same deal as a list. */
export const dealKey = ({ rules, deal, options }: GameTable): string =>
  checksum(String(rules.dealt?.(deal, options) ?? deal));

/** Daily deals are also dealt at random, and come round again. Meeting one that way does not spoil its day. */
function sightingFor({ deals }: SeenDeals, key: string, { day }: Player): Sighting | undefined {
  const sighting: Sighting | undefined = deals[key];
  return !day || sighting?.from === 'choice' || sighting?.from === day ? sighting : undefined;
}

export function isPracticeFor(seen: SeenDeals, key: string, player: Player): boolean {
  const sighting = sightingFor(seen, key, player);
  return sighting !== undefined && sighting.only !== player.id;
}

/** Returns `seen` itself if there is nothing new. */
export function withSighting(seen: SeenDeals, key: string, player: Player, helped: boolean): SeenDeals {
  const known = sightingFor(seen, key, player);
  const only = helped || isPracticeFor(seen, key, player) ? undefined : player.id;
  const from = player.kind === 'chosen' ? 'choice' : (known?.from ?? player.day ?? 'chance');
  return known?.from === from && known.only === only ? seen : { deals: { ...seen.deals, [key]: { only, from } } };
}
