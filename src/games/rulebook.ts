import { rulesNamed } from '../table/game-names.ts';
import { parseRecord } from '../table/record.ts';
import type { Rules } from '../table/rules.ts';
import type { Table } from '../table/table.ts';
import { auldLangSyne } from './auldlangsyne/rules.ts';
import { monteCarlo } from './montecarlo/rules.ts';
import { poker } from './poker/rules.ts';
import { pyramid, pyramidBeginner } from './pyramid/rules.ts';
import { soliTree } from './solitree/rules.ts';
import { xvn } from './xvn/rules.ts';

export const RULEBOOK: readonly Rules[] = [poker, monteCarlo, pyramid, pyramidBeginner, soliTree, auldLangSyne, xvn];

export const GAME_IDS: readonly string[] = RULEBOOK.map((rules) => rules.id);

/** Takes an id, or a name as a person types it. */
export const findRules = (name: string): Rules | undefined => rulesNamed(name, RULEBOOK);

export function rulesOf(id: string): Rules {
  const rules = findRules(id);
  if (!rules) throw new RangeError(`There is no game "${id}". The games are ${GAME_IDS.join(', ')}.`);
  return rules;
}

/** Reads a record of any of the games, from text or from a file's bytes, and plays its moves. */
export const readRecord = (source: string | Uint8Array): Table => parseRecord(source, RULEBOOK);
