/** What the panel and the screen reader say. */
import { joinWords, plural, t, type Phrase, type Words } from 'lowrez-patience/toolkit';
import { ABSORBED, ACROSS, cellName, isJoined, rayAt, sideOf, squareOfPort, type Ray } from '../box.ts';
import { pointsFor, witnessOf, type EndedRound } from '../rules.ts';

export function rayWords(ray: Ray): Phrase {
  const { port, exit } = ray;
  if (isJoined(ray)) return t('Ray {port} left by port {exit}', { port, exit });
  return exit === ABSORBED ? t('Ray {port} was absorbed', { port }) : t('Ray {port} was reflected', { port });
}

export function portLabel(port: number, rays: readonly Ray[]): Words {
  const square = squareOfPort(port);
  const values = { port, row: Math.floor(square / ACROSS), column: ' ABCDEFGH '[square % ACROSS] };
  const place = [
    t('Port {port}, left of row {row}', values),
    t('Port {port}, below column {column}', values),
    t('Port {port}, right of row {row}', values),
    t('Port {port}, above column {column}', values),
  ][sideOf(port)];
  const ray = rayAt(rays, port);
  return ray ? joinWords([place, rayWords(ray)], '. ') : place;
}

export const verdictWords = ({ outcome }: EndedRound): Phrase =>
  ({ right: t('Solved!'), wrong: t('Wrong!'), late: t('Time is up!'), 'given up': t('Given up') })[outcome];

export function consequenceWords(round: EndedRound): Phrase {
  const port = witnessOf(round);
  if (round.outcome === 'given up') return t('This was the molecule.');
  if (port) return t('Ray {port} does not fit your marks.', { port });
  return round.outcome === 'right'
    ? t('You gain {points} points.', { points: pointsFor(round) })
    : t('You lose a life.');
}

export const atomsWords = ({ atoms }: EndedRound): Phrase =>
  t('The atoms were on {cells}', { cells: atoms.map(cellName).sort().join(', ') });

export const secondsWords = (seconds: number): Phrase => plural(seconds, '{count} second left', '{count} seconds left');
