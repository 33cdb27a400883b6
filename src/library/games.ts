/** `lowrez-patience/games`: the rules, records and solvers of the games, and their screens without a browser. */
import type { Machine, MachineOptions } from '../../emu/machine.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import type { Catalogue } from '../../emu/script/catalogue.ts';
import { asCardRules, type Rules } from '../cards/rules.ts';
import { withModules } from '../collection/adding.ts';
import type { GameModule } from '../collection/game.ts';
import { readRecordIn } from '../collection/records.ts';
import { BUILT_IN } from '../games/built-in.ts';
import { startHeadless as startCollection } from '../programs/headless.ts';
import { catalogueOf } from '../scripting/catalogue.ts';
import { checkDealNumber } from '../table/deal.ts';
import { parseOptions } from '../table/options.ts';
import { makeRecord as makeGameRecord, type Recorded } from '../table/record.ts';
import type { GameRules } from '../table/rules.ts';
import type { Language } from '../text/languages.ts';

export { cardCode, parseCard, rankOf, suitOf, type Card } from '../cards/card.ts';
export { dealCards } from '../cards/deal.ts';
export type { Rules } from '../cards/rules.ts';
export { Table } from '../cards/table.ts';
export type { Played, Solved, SolveOptions } from '../engine/analysis.ts';
export type { Advice, Verdict } from '../engine/engine.ts';
export type { FindKind } from '../engine/find.ts';
export {
  ALL_GAME_IDS,
  autoplay,
  dailyDeal,
  findDeals,
  GAME_IDS,
  gameRulesOf,
  hint,
  readGameRecord,
  readRecord,
  rulesOf,
  solve,
} from '../games/rulebook.ts';
export { LAST_DEAL, type Deal } from '../table/deal.ts';
export { Refusal, type Move, type Status } from '../table/rules.ts';
export { GameTable } from '../table/table.ts';
export { InputError } from '../text/input-error.ts';
export type { Language, Phrase } from '../text/phrase.ts';

export const SCRIPT_CATALOGUE: Catalogue = catalogueOf(BUILT_IN);

export function makeRecord({
  rules,
  deal,
  log,
  options,
}: Omit<Recorded, 'rules'> & { rules: Rules | GameRules }): string {
  return makeGameRecord({ rules: 'packs' in rules ? asCardRules(rules) : rules, deal, log, options });
}

export interface HeadlessOptions extends Pick<MachineOptions, 'disk' | 'sound'> {
  /** Modules to join to the collection, as `import * as` gives them. A faulty one throws. */
  readonly add?: readonly GameModule[];
  /** Without a game or a record, the collection starts at its desktop. */
  readonly game?: string;
  readonly deal?: number;
  /** As a record spells them: `size=large lives=1`. */
  readonly options?: string;
  /** A game to go on with. It wins over `game` and `deal`. */
  readonly record?: string;
  /** By default, each program's home machine. */
  readonly model?: ModelId;
  readonly language?: Language;
}

export interface Headless {
  readonly machine: Machine;
  /** The record of the current or just finished game. */
  readonly record: () => string;
}

/** The collection on a machine of its own, with a fixed date and seed. Its insides are no part of the interface. */
export function startHeadless({
  add = [],
  game,
  deal,
  options,
  record,
  model,
  language = 'en',
  disk,
  sound,
}: HeadlessOptions = {}): Headless {
  const modules = add.map((exported, index) => ({ source: exported.about?.id ?? `add[${index}]`, exported }));
  const collection = withModules(BUILT_IN, modules);
  const listing = game === undefined ? undefined : collection.find(game);
  // The screens would work round a faulty record or deal, but a caller needs to hear of it.
  if (record !== undefined) readRecordIn(collection, record);
  if (deal !== undefined) checkDealNumber(deal);
  if (game !== undefined && record === undefined) {
    const known = collection.playable.map(({ id }) => id).join(', ');
    if (!listing) throw new RangeError(`There is no game "${game}". The games are ${known}.`);
    parseOptions(collection.part(listing.id, 'game')?.rules ?? listing, options ?? '');
  }
  const settings = model ? { machine: model } : {};
  const { machine, app } = startCollection(
    collection,
    { game: listing?.id, deal, options, record, settings },
    { disk, sound, host: { language } },
  );
  return { machine, record: () => app.record() };
}
