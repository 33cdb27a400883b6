/** `lowrez-patience/games`: the rules, records and solvers of the games, and their screens without a browser. */
import type { Machine, MachineOptions } from '../../emu/machine.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import { dealCards } from '../cards/deal.ts';
import { readRecord } from '../games/rulebook.ts';
import { startHeadless as startCollection } from '../programs/headless.ts';
import type { Language } from '../text/phrase.ts';

export { cardCode, parseCard, rankOf, suitOf, type Card } from '../cards/card.ts';
export { dealCards, LAST_DEAL } from '../cards/deal.ts';
export { autoplay, hint, solve, type Played, type Solved, type SolveOptions } from '../engine/analysis.ts';
export { findDeals, type FindKind } from '../engine/find.ts';
export { GAME_IDS, readRecord, rulesOf } from '../games/rulebook.ts';
export { CATALOGUE as SCRIPT_CATALOGUE } from '../kit/catalogue.ts';
export type { Advice, Verdict } from '../search/engine.ts';
export { dailyDeal } from '../table/daily.ts';
export { makeRecord } from '../table/record.ts';
export { Refusal, type Move, type Rules, type Status } from '../table/rules.ts';
export { Table, type Deal } from '../table/table.ts';
export { InputError } from '../text/input-error.ts';
export type { Language, Phrase } from '../text/phrase.ts';

export interface HeadlessOptions extends Pick<MachineOptions, 'disk' | 'sound'> {
  /** Without a game or a record, the collection starts at its desktop. */
  readonly game?: string;
  readonly deal?: number;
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
  game,
  deal,
  record,
  model,
  language = 'en',
  disk,
  sound,
}: HeadlessOptions = {}): Headless {
  // The screens would work round a faulty record or deal, but a caller needs to hear of it.
  if (record !== undefined) readRecord(record);
  if (deal !== undefined) dealCards(deal, 1);
  const settings = model ? { machine: model } : {};
  const { machine, app } = startCollection({ game, deal, record, settings }, { disk, sound, host: { language } });
  return { machine, record: () => app.record() };
}
