/** The computer player. It never sets a flag, and lifts one only from the cell that it wants, so it always ends. */
import { joinWords, t, type Advice, type Phrase } from 'lowrez-patience/toolkit';
import { cellCaption, distance } from '../grid.ts';
import { CLOSED, flagMove, type Sight } from '../rules.ts';
import { openCellId } from '../target-ids.ts';
import { simplestProof, type Proof } from './proof.ts';
import { risksOf, someSafeCells } from './risks.ts';

/** Risks that are closer than this differ only by rounding. */
const ROUNDING = 1e-12;
const LARGEST_DENOMINATOR = 999;
const MOST_NAMED_NUMBERS = 5;

/** A flag is no evidence, but a cell without one takes a move less. */
function unflaggedIfAny({ flags }: Sight, cells: number[]): number[] {
  const unflagged = cells.filter((cell) => !flags[cell]);
  return unflagged.length > 0 ? unflagged : cells;
}

function explain({ grid, shown, flags }: Sight, { cell, numbers, countsMines }: Proof): Phrase {
  const names = numbers.map((number) => cellCaption(grid.names[number]));
  const values = { cell: cellCaption(grid.names[cell]), numbers: joinWords(names, ', '), count: numbers.length };
  if (flags[cell]) return t('{cell} is safe, so lift its flag.', values);
  if (countsMines) {
    return numbers.length === 0
      ? t('{cell} is safe: every mine has been found.', values)
      : t('{cell} is safe, by the ringed numbers and the mines left.', values);
  }
  if (numbers.length === 1) {
    return t('{cell} is safe: the {number} at {numbers} has all its mines.', { ...values, number: shown[numbers[0]] });
  }
  return numbers.length > MOST_NAMED_NUMBERS
    ? t('{cell} is safe, by the {count} ringed numbers.', values)
    : t('{cell} is safe, by the numbers at {numbers}.', values);
}

function odds(cell: string, risk: number): Phrase {
  for (let all = 2; all <= LARGEST_DENOMINATOR; all++) {
    const bad = Math.round(risk * all);
    if (Math.abs(risk - bad / all) < ROUNDING) {
      return t('No cell is sure. {cell} risks least: {bad} in {all}.', { cell, bad, all });
    }
  }
  const [whole, part] = (100 * risk).toFixed(2).split('.');
  return t('No cell is sure. {cell} risks least: {whole}.{part}%.', { cell, whole, part });
}

function guess(sight: Sight): Advice {
  const { grid, shown, flags } = sight;
  const risks = risksOf(sight);
  const least = Math.min(...risks.values());
  const safest = [...risks].filter(([, risk]) => risk - least < ROUNDING).map(([cell]) => cell);
  // With few closed neighbours, its number is the likeliest to settle them.
  const unknowns = (cell: number): number => grid.neighbours[cell].filter((other) => shown[other] === CLOSED).length;
  const [cell] = unflaggedIfAny(sight, safest).sort((first, second) => unknowns(first) - unknowns(second));
  const name = grid.names[cell];
  if (!flags[cell]) return { move: name, reason: odds(cellCaption(name), least) };
  return {
    move: flagMove(name),
    reason: t('No cell is sure. {cell} risks least: lift its flag.', { cell: cellCaption(name) }),
  };
}

export function advise(sight: Sight): Advice {
  const { grid, flags, last = 0 } = sight;
  const safe = unflaggedIfAny(sight, someSafeCells(sight));
  if (safe.length === 0) return guess(sight);
  safe.sort((first, second) => distance(grid, last, first) - distance(grid, last, second));
  const proof = simplestProof(sight, safe);
  const name = grid.names[proof.cell];
  return {
    move: flags[proof.cell] ? flagMove(name) : name,
    reason: explain(sight, proof),
    evidence: proof.numbers.map((number) => openCellId(grid.names[number])),
  };
}
