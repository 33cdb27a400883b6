import { cardLabel } from '../../../cards/card.ts';
import { say, type Phrase } from '../../../text/phrase.ts';
import { COLUMN_NAMES } from '../moves.ts';
import type { XvnPosition } from '../rules.ts';
import { seriesTaking } from './explore.ts';
import { afterMove } from './groups.ts';
import type { Choice } from './player.ts';

export function explain(position: XvnPosition, { move, outlook }: Choice): Phrase {
  const column = position.columns[move.from];
  const card = cardLabel(column[column.length - 1]);
  if (outlook === 'safe') {
    return say(
      `The last ${card} is of no more use on the table.`,
      `Le dernier exemplaire de ${card} ne sert plus ici.`,
    );
  }
  if (outlook === 'hopeful') {
    return typeof move.to === 'number'
      ? say(
          `No win in sight, but moving ${card} leads to a series.`,
          `Pas de gain en vue, mais ${card} ouvre vers une série.`,
        )
      : say(`No win in sight, but a series takes ${card}.`, `Pas de gain en vue, mais une série attend ${card}.`);
  }
  const next = afterMove(position, move);
  const uncovered = next.columns[move.from].at(-1);
  if (uncovered === undefined) {
    const name = COLUMN_NAMES[move.from];
    return say(`This empties column ${name}, on the way to a win.`, `Ce coup vide la colonne ${name} et mène au gain.`);
  }
  const freed = cardLabel(uncovered);
  if (seriesTaking(next, uncovered).length > 0) {
    return say(
      `This uncovers ${freed}, which a series is waiting for.`,
      `Ce coup découvre ${freed}, qu'une série attend.`,
    );
  }
  if (move.to === 'up') {
    return say(
      `The rising series takes ${card}, on the way to a win.`,
      `La série montante prend ${card}, ce qui mène au gain.`,
    );
  }
  if (move.to === 'down') {
    return say(
      `The falling series takes ${card}, on the way to a win.`,
      `La série descendante prend ${card}, ce qui mène au gain.`,
    );
  }
  return say(`This uncovers ${freed}, on the way to a win.`, `Ce coup découvre ${freed} et mène au gain.`);
}
