/** Our own games by their rules alone, as the library offers them. */
import type { CardRules, Rules } from '../cards/rules.ts';
import { Table } from '../cards/table.ts';
import { gameNamedIn } from '../collection/records.ts';
import * as analysis from '../engine/analysis.ts';
import type { Advice, Engine } from '../engine/engine.ts';
import * as finding from '../engine/find.ts';
import type { Limits } from '../search/budget.ts';
import { dealOfDay, shippedDeals } from '../table/daily.ts';
import { completeOptions, type Options } from '../table/options.ts';
import { fieldsOfRecord, tableOfFields } from '../table/record.ts';
import type { GameRules } from '../table/rules.ts';
import { GameTable } from '../table/table.ts';
import { plainPhrase } from '../text/phrase.ts';
import { BUILT_IN } from './built-in.ts';

const isCardGame = (rules: GameRules): rules is CardRules => 'packs' in rules;

/** Every game, with cards or without. */
export const ALL_GAME_IDS: readonly string[] = BUILT_IN.gameListings.map(({ id }) => id);

/** The games of release 1. Programs written for it may count on this very list. */
export const GAME_IDS: readonly string[] = [
  'poker',
  'montecarlo',
  'pyramid',
  'pyramid-beginner',
  'solitree',
  'auldlangsyne',
  'xvn',
];

export const RULEBOOK: readonly CardRules[] = GAME_IDS.map(rulesOf);

/** Takes an id, or a name as a person types it. */
export function gameRulesOf(name: string): GameRules {
  const listing = BUILT_IN.find(name);
  if (!listing) throw new RangeError(`There is no game "${name}". The games are ${ALL_GAME_IDS.join(', ')}.`);
  return BUILT_IN.game(listing.id).rules;
}

export function rulesOf(name: string): CardRules {
  const rules = gameRulesOf(name);
  if (!isCardGame(rules)) throw new RangeError(`${rules.id} is not a card game. Use gameRulesOf.`);
  return rules;
}

/** Reads a record of any of the games, from text or from a file's bytes, and plays its moves. */
export function readGameRecord(source: string | Uint8Array): GameTable {
  const fields = fieldsOfRecord(source);
  const { rules } = BUILT_IN.game(gameNamedIn(BUILT_IN, fields).id);
  return tableOfFields(rules, fields, isCardGame(rules) ? (deal) => new Table(rules, deal) : undefined);
}

/** The same, typed for a card game. Another game's table has no `cards`. */
export const readRecord = (source: string | Uint8Array): Table => readGameRecord(source) as Table;

type Named = Rules | GameRules;

export function engineOf({ id }: Named): Engine {
  const engine = BUILT_IN.part(id, 'engine');
  if (!engine) throw new RangeError(`There is no solver for ${id}.`);
  return engine;
}

/** Searches on from the last move, seeing everything. */
export const solve = (table: GameTable, options?: analysis.SolveOptions): analysis.Solved =>
  analysis.solve(engineOf(table.rules), table, options);

/** The strong player's next move, from what a person could have seen. Undefined if it would give up. */
export function hint(table: GameTable): Advice | undefined {
  const advice = analysis.hint(engineOf(table.rules), table);
  return advice && { ...advice, reason: plainPhrase(advice.reason) };
}

/** Plays to the end without peeking. The status stays `playing` if the player gives up. */
export const autoplay = (table: GameTable, options?: { strong?: boolean }): analysis.Played =>
  analysis.autoplay(engineOf(table.rules), table, options);

export const turningPoint = (table: GameTable, limits: Limits): analysis.TurningPoint =>
  analysis.turningPoint(engineOf(table.rules), table, limits);

/** The deals of a kind in rising order, from a number on. `onTried` hears of every deal that is looked at. */
export function* findDeals(
  rules: Named,
  kind: finding.FindKind,
  from = 1,
  onTried?: (deal: number) => void,
  options?: Options,
): Generator<number> {
  const engine = engineOf(rules);
  const canBeFair = BUILT_IN.game(rules.id).canBeFair?.(completeOptions(engine.rules, options)) ?? true;
  if (kind !== 'fair' || canBeFair) yield* finding.findDeals(engine, { kind, from, onTried, options });
}

export const dealsToOffer = (rules: Named, kind: finding.FindKind, from: number): Generator<number> =>
  finding.dealsToOffer(engineOf(rules), { kind, from });

/** The deal of a date such as `2026-12-25`. */
export function dailyDeal({ id }: Named, day: string): number {
  const packed = shippedDeals(BUILT_IN.game(id));
  if (!packed) throw new RangeError(`${id} has no daily deals.`);
  return dealOfDay(packed, day);
}
