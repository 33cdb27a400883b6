// Hexmines: the share of fair deals, the time to find one, hints, and the player.
import { isMainThread } from 'node:worker_threads';
import { Random } from '../../emu/random.ts';
import { findDeals } from '../../src/engine/find.ts';
import { engine } from '../../src/games/hexmines/engine.ts';
import { opened } from '../../src/games/hexmines/rules.ts';
import { parseOptions } from '../../src/table/options.ts';
import { spread } from '../../src/tools/spread.ts';
import { tableOf } from '../unit/hexmines/fields.ts';
import { median, range, rateWithInterval, report, target, timed } from './measure.ts';

const HARDEST = 'size=large density=high';
const milliseconds = (seconds) => `${Number((1000 * seconds).toPrecision(2))} ms`;
const timesOf = (times) => `median ${milliseconds(median(times))}, slowest ${milliseconds(Math.max(...times))}`;

const options = parseOptions(engine.rules, HARDEST);

export const timeToFind = (from) => timed(() => findDeals(engine, { kind: 'fair', from, options }).next()).seconds;

export const isFair = (deal, text) => engine.isFair(tableOf(deal, text).position);

export function play(deal) {
  const table = tableOf(deal, HARDEST);
  const times: number[] = [];
  while (table.status === 'playing') {
    const { result, seconds } = timed(() => engine.advise(engine.see(table.position)));
    times.push(seconds);
    table.play(result.move);
  }
  return { won: table.status === 'won', times };
}

// Numbers that are scattered over the whole field are the hardest to count.
function timeAmongScattered(deal, random) {
  const { position } = tableOf(deal, `${HARDEST} zones=0`);
  const share = 0.15 + deal / 250;
  const field = opened(
    position,
    position.grid.cells.filter((cell) => position.hidden[cell] > 0 && random.fraction() < share),
  );
  return timed(() => engine.advise(field)).seconds;
}

if (isMainThread) {
  const random = new Random(1);
  const starts = range(1, 200).map(() => 1 + random.below(2e9));
  const searches = await spread(import.meta.url, timeToFind, starts);
  target(
    'finding a large, dense fair field, 200 times',
    timesOf(searches),
    'median under 200 ms',
    median(searches) < 0.2,
  );

  for (const text of ['size=small density=low', 'size=medium density=medium', HARDEST, `${HARDEST} zones=2`]) {
    const fair = (await spread(import.meta.url, isFair, range(1, 1000), text)).filter(Boolean);
    report(`fair deals, ${text}`, rateWithInterval(fair.length, 1000));
  }

  const games = await spread(import.meta.url, play, range(1, 40));
  const hints = games.flatMap(({ times }) => times);
  report(`the player's wins, ${HARDEST}`, rateWithInterval(games.filter(({ won }) => won).length, 40));
  report(`its ${hints.length} hints`, timesOf(hints));

  const scattered = range(1, 100).map((deal) => timeAmongScattered(deal, random));
  report('hints among scattered numbers, 100 fields', timesOf(scattered));
}
