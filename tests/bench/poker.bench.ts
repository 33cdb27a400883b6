import { isMainThread } from 'node:worker_threads';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as pokerEngine } from '../../src/games/poker/engine.ts';
import { poker, WINNING_POINTS, type PokerPosition } from '../../src/games/poker/rules.ts';
import { Budget } from '../../src/search/budget.ts';
import { spread } from '../../src/tools/spread.ts';
import { mean, meanWithInterval, range, rateWithInterval, report, sum, target, timed } from './measure.ts';

const start = (deal: number) => poker.start(dealCards(deal, 1));
const play = (position: PokerPosition, move: string) => poker.play(position, move) as PokerPosition;
const winRate = (scores: number[]) =>
  rateWithInterval(scores.filter((score) => score >= WINNING_POINTS).length, scores.length);

function playOn(position: PokerPosition, cards: number, strong: boolean) {
  for (let card = 0; card < cards; card++)
    position = play(position, pokerEngine.advise(pokerEngine.see(position), strong)!.move);
  return position;
}

const oneSecond = () => new Budget({ work: 1_000_000 });

export const scoreOf = (deal: number, strong: boolean) => timed(() => poker.score(playOn(start(deal), 25, strong)));

export function verdictAfter(deal: number, cards: number) {
  const position = playOn(start(deal), cards, false);
  return timed(() => pokerEngine.solve(position, oneSecond()).verdict);
}

export const parOf = (deal: number) =>
  timed(() => poker.score(pokerEngine.solveBest!(start(deal), oneSecond()).moves.reduce(play, start(deal))));

/** The results for deals 1 to `last`, and the processor time of them all. */
async function onDeals(last: number, work, setting?) {
  const timings = await spread(import.meta.url, work, range(1, last), setting);
  return { result: timings.map(({ result }) => result), seconds: sum(timings.map(({ seconds }) => seconds)) };
}

async function normalPlayer() {
  const { result: scores, seconds } = await onDeals(1000, scoreOf, false);
  target('normal player, mean of deals 1–1000', meanWithInterval(scores), '52 or more', mean(scores) >= 52);
  target('normal player, time for them', `${seconds.toFixed(2)} s`, 'under 30 s', seconds < 30);
  const { result: many } = await onDeals(20_000, scoreOf, false);
  report('normal player, mean of deals 1–20000', meanWithInterval(many));
  report('normal player wins', winRate(many));
}

async function solver() {
  const solveAll = async (deals: number, cards: number) => {
    const { result, seconds } = await onDeals(deals, verdictAfter, cards);
    const count = (wanted: string) => result.filter((verdict) => verdict === wanted).length;
    const cost = `${count('unknown')} unknown, ${((1000 * seconds) / deals).toFixed(1)} ms each`;
    return `${rateWithInterval(count('winnable'), deals)}; ${cost}`;
  };
  report('winnable, seeing every card', await solveAll(1000, 0));
  for (const cards of [3, 5, 7, 10, 15])
    report(`winnable after the normal player's first ${cards} cards`, await solveAll(100, cards));
  const { result: pars, seconds } = await onDeals(30, parOf);
  report('mean par of deals 1–30', `${meanWithInterval(pars)}, a million units in ${(seconds / 30).toFixed(2)} s`);
}

async function strongPlayer() {
  const { result: scores, seconds } = await onDeals(200, scoreOf, true);
  const milliseconds = (1000 * seconds) / (25 * scores.length);
  target('strong player, mean of deals 1–200', meanWithInterval(scores), '56 or more', mean(scores) >= 56);
  target('strong player, mean time a move', `${milliseconds.toFixed(0)} ms`, '100 ms at most', milliseconds <= 100);
  report('strong player wins', winRate(scores));
}

if (isMainThread) {
  await normalPlayer();
  await solver();
  await strongPlayer();
}
