// The solvers and players of Pyramid, Soli-Tree, Monte Carlo and Auld Lang Syne.
import { existsSync, readFileSync } from 'node:fs';
import { cardCode, parseCard } from '../../src/cards/card.ts';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as auldLangSyneEngine } from '../../src/games/auldlangsyne/engine.ts';
import { engine as monteCarloEngine } from '../../src/games/montecarlo/engine.ts';
import { playLegal } from '../../src/games/shared/search/play-legal.ts';
import { engine as pyramidBeginnerEngine } from '../../src/games/pyramid-beginner/engine.ts';
import { engine as pyramidEngine } from '../../src/games/pyramid/engine.ts';
import { engine as soliTreeEngine } from '../../src/games/solitree/engine.ts';
import { Budget } from '../../src/search/budget.ts';
import { SOLVERS } from './baseline.mjs';
import { range, rateWithInterval, report, target, timed } from './measure.ts';

const TIMED_DEALS = range(1, 1000);
const WARM_UP_DEALS = range(1001, 1020);
const FAIR_DEALS_BY_HINTS = 30;
const PUBLIC_DECKS = new URL('../../../shared/data/public/pyramid-decks.tsv', import.meta.url);

const GAMES = [
  { engine: pyramidEngine, speedUp: 10, sample: 1000 },
  { engine: pyramidBeginnerEngine, sample: 1000 },
  { engine: soliTreeEngine, speedUp: 3, sample: 3000 },
  { engine: monteCarloEngine, speedUp: 3, sample: 1000 },
  { engine: auldLangSyneEngine, speedUp: 10, sample: 100_000 },
];

const solve = (engine, cards) => engine.solve(engine.rules.start(cards), new Budget());

const readRows = (url) =>
  readFileSync(url, 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));

function lineWins({ rules }, cards, moves) {
  return rules.isWon(moves.reduce((position, move) => playLegal(rules, position, move), rules.start(cards)));
}

function checkVerdicts(measure, engine, cases) {
  const wrong = cases.filter(({ cards, expected }) => {
    const { verdict, moves } = solve(engine, cards);
    return verdict !== expected || (verdict === 'winnable' && !lineWins(engine, cards, moves));
  });
  target(measure, `${wrong.length} of ${cases.length}`, '0', cases.length > 0 && wrong.length === 0);
}

function checkVerdictTable(engine) {
  const cases = readRows(new URL('../data/verdicts.tsv', import.meta.url))
    .filter(([game]) => game === engine.rules.id)
    .map(([, deal, expected]) => ({ cards: dealCards(Number(deal), 1), expected }));
  checkVerdicts(`${engine.rules.id}, disagreements with verdicts.tsv`, engine, cases);
}

function checkPublicDecks() {
  const measure = 'pyramid, disagreements with pyramid-decks.tsv';
  if (!existsSync(PUBLIC_DECKS))
    return report(measure, 'skipped, as ../shared/data/public/pyramid-decks.tsv is absent');
  const cases = readRows(PUBLIC_DECKS)
    .filter(([, expected]) => expected !== 'open')
    .map(([, expected, cards]) => ({ cards: cards.split(' ').map(parseCard), expected }));
  return checkVerdicts(measure, pyramidEngine, cases);
}

/** Times a solver from the cards to the line, after the same warm-up for all. */
function timeSolver(prepare, verdictOf) {
  for (const deal of WARM_UP_DEALS) verdictOf(prepare(deal));
  const decks = TIMED_DEALS.map(prepare);
  return timed(() => decks.map(verdictOf));
}

function checkSpeed(engine, speedUp) {
  const { id } = engine.rules;
  const ours = timeSolver(
    (deal) => dealCards(deal, 1),
    (cards) => solve(engine, cards).verdict,
  );
  const unknown = ours.result.filter((verdict) => verdict === 'unknown').length;
  target(`${id}, unknown in deals 1–1000`, `${unknown}, in ${ours.seconds.toFixed(2)} s`, '0', unknown === 0);
  if (!speedUp) return;

  const baseline = timeSolver(
    (deal) => dealCards(deal, 1).map(cardCode),
    (cards) => SOLVERS[id](cards),
  );
  const ratio = baseline.seconds / ours.seconds;
  const figure = `${ratio.toFixed(1)} times (${ours.seconds.toFixed(2)} s against ${baseline.seconds.toFixed(2)} s)`;
  target(`${id}, speed against the baseline`, figure, `${speedUp} times`, ratio >= speedUp);
  const differing = baseline.result.filter(
    (line, index) => line !== undefined && ours.result[index] !== (line ? 'winnable' : 'unwinnable'),
  ).length;
  target(`${id}, disagreements with the baseline`, `${differing}`, '0', differing === 0);
}

function playOut(engine, deal, strong) {
  let position = engine.rules.start(dealCards(deal, 1));
  let slowestMove = 0;
  for (;;) {
    const { result: advice, seconds } = timed(() => engine.advise(engine.see(position), strong));
    slowestMove = Math.max(slowestMove, seconds);
    if (!advice) return { won: engine.rules.isWon(position), slowestMove };
    position = playLegal(engine.rules, position, advice.move);
  }
}

function reportWinRates(engine, sample) {
  const { id } = engine.rules;
  const verdicts = range(1, sample).map((deal) => solve(engine, dealCards(deal, 1)).verdict);
  const winnable = range(1, sample).filter((deal) => verdicts[deal - 1] === 'winnable');
  const open = range(1, sample).filter((deal) => verdicts[deal - 1] !== 'unwinnable');
  report(
    `${id}, won seeing every card`,
    `${rateWithInterval(winnable.length, sample)}, ${open.length - winnable.length} unknown`,
  );

  // No player wins an unwinnable deal, so those need not be played.
  const { result: fair, seconds } = timed(() => open.filter((deal) => playOut(engine, deal, false).won));
  const pace = `${((1000 * seconds) / open.length).toFixed(0)} ms a game`;
  report(`${id}, won without peeking`, `${rateWithInterval(fair.length, sample)}, ${pace}`);

  const hinted = fair.slice(0, FAIR_DEALS_BY_HINTS).map((deal) => playOut(engine, deal, true));
  const slowest = 1000 * Math.max(...hinted.map(({ slowestMove }) => slowestMove));
  const rate = rateWithInterval(hinted.filter(({ won }) => won).length, hinted.length);
  report(`${id}, fair deals won by the hints`, `${rate}, slowest hint ${slowest.toFixed(0)} ms`);
}

for (const { engine, speedUp, sample } of GAMES) {
  checkSpeed(engine, speedUp);
  checkVerdictTable(engine);
  if (engine === pyramidEngine) checkPublicDecks();
  reportWinRates(engine, sample);
}
