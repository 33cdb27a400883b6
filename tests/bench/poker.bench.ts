import { dealCards } from '../../src/cards/deal.ts';
import { engine as pokerEngine } from '../../src/games/poker/engine.ts';
import { poker, WINNING_POINTS, type PokerPosition } from '../../src/games/poker/rules.ts';
import { Budget } from '../../src/search/budget.ts';
import { mean, meanWithInterval, range, rateWithInterval, report, target, timed } from './measure.ts';

const start = (deal: number) => poker.start(dealCards(deal, 1));
const play = (position: PokerPosition, move: string) => poker.play(position, move) as PokerPosition;
const winRate = (scores: number[]) =>
  rateWithInterval(scores.filter((score) => score >= WINNING_POINTS).length, scores.length);

function playOn(position: PokerPosition, cards: number, strong: boolean) {
  for (let card = 0; card < cards; card++)
    position = play(position, pokerEngine.advise(pokerEngine.see(position), strong)!.move);
  return position;
}

function normalPlayer() {
  const scoreOf = (deal: number) => poker.score(playOn(start(deal), 25, false));
  const { result: scores, seconds } = timed(() => range(1, 1000).map(scoreOf));
  target('normal player, mean of deals 1–1000', meanWithInterval(scores), '52 or more', mean(scores) >= 52);
  target('normal player, time for them', `${seconds.toFixed(2)} s`, 'under 30 s', seconds < 30);
  const many = range(1, 20_000).map(scoreOf);
  report('normal player, mean of deals 1–20000', meanWithInterval(many));
  report('normal player wins', winRate(many));
}

function solver() {
  const oneSecond = () => new Budget({ work: 1_000_000 });
  const solveAll = (positions: PokerPosition[]) => {
    const { result, seconds } = timed(() => positions.map((position) => pokerEngine.solve(position, oneSecond())));
    const count = (wanted: string) => result.filter(({ verdict }) => verdict === wanted).length;
    const cost = `${count('unknown')} unknown, ${((1000 * seconds) / positions.length).toFixed(1)} ms each`;
    return `${rateWithInterval(count('winnable'), positions.length)}; ${cost}`;
  };
  report('winnable, seeing every card', solveAll(range(1, 1000).map(start)));
  for (const cards of [3, 5, 7, 10, 15]) {
    const positions = range(1, 100).map((deal) => playOn(start(deal), cards, false));
    report(`winnable after the normal player's first ${cards} cards`, solveAll(positions));
  }
  const parOf = (position: PokerPosition) =>
    poker.score(pokerEngine.solveBest!(position, oneSecond()).moves.reduce(play, position));
  const { result: pars, seconds } = timed(() => range(1, 30).map(start).map(parOf));
  report('mean par of deals 1–30', `${meanWithInterval(pars)}, a million units in ${(seconds / 30).toFixed(2)} s`);
}

function strongPlayer() {
  const { result: scores, seconds } = timed(() =>
    range(1, 200).map((deal) => poker.score(playOn(start(deal), 25, true))),
  );
  const milliseconds = (1000 * seconds) / (25 * scores.length);
  target('strong player, mean of deals 1–200', meanWithInterval(scores), '56 or more', mean(scores) >= 56);
  target('strong player, mean time a move', `${milliseconds.toFixed(0)} ms`, '100 ms at most', milliseconds <= 100);
  report('strong player wins', winRate(scores));
}

normalPlayer();
solver();
strongPlayer();
