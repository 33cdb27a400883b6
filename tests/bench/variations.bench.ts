// The solvers and players of Pyramid, Soli-Tree, Monte Carlo and Auld Lang Syne.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { cardCode, parseCard } from '../../src/cards/card.ts';
import { dealCards } from '../../src/cards/deal.ts';
import { engine as auldLangSyneEngine } from '../../src/games/auldlangsyne/engine.ts';
import { engine as monteCarloEngine } from '../../src/games/montecarlo/engine.ts';
import { playLegal } from '../../src/games/shared/search/play-legal.ts';
import { engine as pyramidBeginnerEngine } from '../../src/games/pyramid-beginner/engine.ts';
import { engine as pyramidEngine } from '../../src/games/pyramid/engine.ts';
import { engine as soliTreeEngine } from '../../src/games/solitree/engine.ts';
import { Budget } from '../../src/search/budget.ts';
import { spread } from '../../src/tools/spread.ts';
import { SOLVERS } from './baseline.mjs';
import { cpuSeconds, range, rateWithInterval, report, sum, target, timed } from './measure.ts';

const TIMED_DEALS = range(1, 1000);
const WARM_UP_DEALS = range(1001, 1020);
const FAIR_DEALS_BY_HINTS = 30;
/** A file of Mitchell Chung's Pyramid decks. A line has a number, a verdict or `open`, and the cards, between tabs. */
const PUBLIC_DECKS = process.env.LOWREZ_PYRAMID_DECKS;

const GAMES = [
  { engine: pyramidEngine, speedUp: 10, sample: 1000 },
  { engine: pyramidBeginnerEngine, sample: 1000 },
  { engine: soliTreeEngine, speedUp: 3, sample: 3000 },
  { engine: monteCarloEngine, speedUp: 3, sample: 1000 },
  { engine: auldLangSyneEngine, speedUp: 10, sample: 100_000 },
];

const engineOf = (id) => GAMES.find(({ engine }) => engine.rules.id === id).engine;
const solve = (engine, cards) => engine.solve(engine.rules.start(cards), new Budget());

const readRows = (url) =>
  readFileSync(url, 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));

function lineWins({ rules }, cards, moves) {
  return rules.isWon(moves.reduce((position, move) => playLegal(rules, position, move), rules.start(cards)));
}

export function agrees({ cards, expected }, id) {
  const { verdict, moves } = solve(engineOf(id), cards);
  return verdict === expected && (verdict !== 'winnable' || lineWins(engineOf(id), cards, moves));
}

async function checkVerdicts(measure, engine, cases) {
  const wrong = (await spread(import.meta.url, agrees, cases, engine.rules.id)).filter((isRight) => !isRight);
  target(measure, `${wrong.length} of ${cases.length}`, '0', cases.length > 0 && wrong.length === 0);
}

function checkVerdictTable(engine) {
  const cases = readRows(new URL('../data/verdicts.tsv', import.meta.url))
    .filter(([game]) => game === engine.rules.id)
    .map(([, deal, expected]) => ({ cards: dealCards(Number(deal), 1), expected }));
  return checkVerdicts(`${engine.rules.id}, disagreements with verdicts.tsv`, engine, cases);
}

function checkPublicDecks() {
  const measure = 'pyramid, disagreements with pyramid-decks.tsv';
  if (!PUBLIC_DECKS) return report(measure, 'skipped, as LOWREZ_PYRAMID_DECKS names no file');
  const cases = readRows(PUBLIC_DECKS)
    .filter(([, expected]) => expected !== 'open')
    .map(([, expected, cards]) => ({ cards: cards.split(' ').map(parseCard), expected }));
  return checkVerdicts(measure, pyramidEngine, cases);
}

/** Times a solver from the cards to the line, after the same warm-up for all, and on this thread alone. */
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

export function playOut(deal, { id, strong }) {
  const engine = engineOf(id);
  const began = cpuSeconds();
  let position = engine.rules.start(dealCards(deal, 1));
  let slowestMove = 0;
  for (;;) {
    const { result: advice, seconds } = timed(() => engine.advise(engine.see(position), strong));
    slowestMove = Math.max(slowestMove, seconds);
    if (!advice) return { won: engine.rules.isWon(position), slowestMove, seconds: cpuSeconds() - began };
    position = playLegal(engine.rules, position, advice.move);
  }
}

export const verdictOfDeal = (deal, id) => solve(engineOf(id), dealCards(deal, 1)).verdict;

async function reportWinRates(engine, sample) {
  const { id } = engine.rules;
  const verdicts = await spread(import.meta.url, verdictOfDeal, range(1, sample), id);
  const winnable = range(1, sample).filter((deal) => verdicts[deal - 1] === 'winnable');
  const open = range(1, sample).filter((deal) => verdicts[deal - 1] !== 'unwinnable');
  report(
    `${id}, won seeing every card`,
    `${rateWithInterval(winnable.length, sample)}, ${open.length - winnable.length} unknown`,
  );

  // No player wins an unwinnable deal, so those need not be played.
  const games = await spread(import.meta.url, playOut, open, { id, strong: false });
  const fair = open.filter((_, index) => games[index].won);
  const seconds = sum(games.map((game) => game.seconds));
  const pace = `${((1000 * seconds) / open.length).toFixed(0)} ms a game`;
  report(`${id}, won without peeking`, `${rateWithInterval(fair.length, sample)}, ${pace}`);

  const hinted = await spread(import.meta.url, playOut, fair.slice(0, FAIR_DEALS_BY_HINTS), { id, strong: true });
  const slowest = 1000 * Math.max(...hinted.map(({ slowestMove }) => slowestMove));
  const rate = rateWithInterval(hinted.filter(({ won }) => won).length, hinted.length);
  report(`${id}, fair deals won by the hints`, `${rate}, slowest hint ${slowest.toFixed(0)} ms`);
}

if (isMainThread) {
  for (const { engine, speedUp, sample } of GAMES) {
    checkSpeed(engine, speedUp);
    await checkVerdictTable(engine);
    if (engine === pyramidEngine) await checkPublicDecks();
    await reportWinRates(engine, sample);
  }
}
