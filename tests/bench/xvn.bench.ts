// The solver, par, player and endings of Quinzaine.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { dealCards } from '../../src/cards/deal.ts';
import { playLegal } from '../../src/games/shared/search/play-legal.ts';
import { finishingMoves, onlyCircles } from '../../src/games/xvn/ending.ts';
import { engine as xvnEngine } from '../../src/games/xvn/engine.ts';
import { xvn } from '../../src/games/xvn/rules.ts';
import { Budget } from '../../src/search/budget.ts';
import { spread } from '../../src/tools/spread.ts';
import { deadline, mean, meanWithInterval, median, range, rateWithInterval, report, target, timed } from './measure.ts';

const HINTED_DEALS = range(1, 3);

const start = (deal) => xvn.start(dealCards(deal, 2));
const milliseconds = (seconds) => `${Number((1000 * seconds).toPrecision(3))} ms`;
const timesOf = (times) => `median ${milliseconds(median(times))}, slowest ${milliseconds(Math.max(...times))}`;

export function search(deal, { method, allowed }) {
  const budget = new Budget({ timeIsUp: deadline(allowed) });
  const { result, seconds } = timed(() => xvnEngine[method](start(deal), budget));
  const end = result.moves.reduce((position, move) => playLegal(xvn, position, move), start(deal));
  if (xvn.isWon(end) !== (result.verdict === 'winnable')) throw new Error(`The line of deal ${deal} does not win.`);
  return { ...result, deal, seconds, work: budget.spent, score: xvn.isWon(end) ? xvn.score(end) : Infinity };
}

function checkVerdicts(results) {
  const rows = readFileSync(new URL('../data/verdicts.tsv', import.meta.url), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
    .filter(([game]) => game === 'xvn');
  const wrong = rows.filter(([, deal, verdict]) => results[Number(deal) - 1].verdict !== verdict).length;
  target('disagreements with verdicts.tsv', `${wrong} of ${rows.length}`, '0', rows.length > 0 && wrong === 0);

  const decided = results.filter(({ verdict, seconds }) => verdict !== 'unknown' && seconds <= 2).length;
  const times = results.map(({ seconds }) => seconds);
  target('deals 1–1000 decided within 2 s', `${decided}, ${timesOf(times)}`, '995', decided >= 995);
  const wins = results.filter(({ verdict }) => verdict === 'winnable');
  report('winnable', rateWithInterval(wins.length, results.length));
  report('median score of the first line found', `${median(wins.map(({ score }) => score))}`);
  report('work a second', `${(mean(results.map(({ work }) => work)) / mean(times) / 1e6).toFixed(2)} million`);
}

async function checkPar() {
  const results = await spread(import.meta.url, search, range(1, 100), { method: 'solveBest', allowed: 3 });
  const pars = results.filter(({ verdict }) => verdict !== 'unwinnable').map(({ score }) => score);
  const figure = `${median(pars)} over the ${pars.length} winnable (mean ${meanWithInterval(pars)})`;
  target('median par of deals 1–100 at 3 s', figure, '26 or lower', median(pars) <= 26);
  report('the same, counting the unwinnable as worst', `${median(results.map(({ score }) => score))}`);
}

export function followHints(deal) {
  const times = [];
  for (let position = start(deal); ;) {
    const { result: advice, seconds } = timed(() => xvnEngine.advise(xvnEngine.see(position), true));
    if (!advice) return { score: xvn.isWon(position) ? xvn.score(position) : 'lost', times };
    times.push(seconds);
    position = playLegal(xvn, position, advice.move);
  }
}

async function reportHints() {
  const games = await spread(import.meta.url, followHints, HINTED_DEALS);
  const scores = games.map(({ score }) => score);
  const times = games.flatMap((game) => game.times);
  report(`scores by following the hints in deals ${HINTED_DEALS.join(', ')}`, scores.join(', '));
  report('time for a hint', timesOf(times));
}

function reportEndings(results) {
  const times = [];
  for (const { deal, moves } of results) {
    let position = start(deal);
    for (const move of moves) {
      position = playLegal(xvn, position, move);
      times.push(timed(() => finishingMoves(position) ?? onlyCircles(position)).seconds);
    }
  }
  const sorted = times.toSorted((first, second) => first - second);
  report('time to check for an ending', `99.9% within ${milliseconds(sorted[Math.floor(0.999 * sorted.length)])}`);
}

if (isMainThread) {
  const results = await spread(import.meta.url, search, range(1, 1000), { method: 'solve', allowed: 2 });
  checkVerdicts(results);
  await checkPar();
  await reportHints();
  reportEndings(results.slice(0, 200));
}
