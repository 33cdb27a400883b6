// Hexmines: the share of fair deals, the time to find one, hints, and the player.
import { Random } from '../../emu/random.ts';
import { findDeals } from '../../src/engine/find.ts';
import { engine } from '../../src/games/hexmines/engine.ts';
import { opened } from '../../src/games/hexmines/rules.ts';
import { parseOptions } from '../../src/table/options.ts';
import { tableOf } from '../unit/hexmines/fields.ts';
import { median, range, rateWithInterval, report, target, timed } from './measure.ts';

const HARDEST = 'size=large density=high';
const milliseconds = (seconds) => `${Number((1000 * seconds).toPrecision(2))} ms`;
const spread = (times) => `median ${milliseconds(median(times))}, slowest ${milliseconds(Math.max(...times))}`;

const random = new Random(1);
const options = parseOptions(engine.rules, HARDEST);
const searches = range(1, 200).map(
  () => timed(() => findDeals(engine, { kind: 'fair', from: 1 + random.below(2e9), options }).next()).seconds,
);
target('finding a large, dense fair field, 200 times', spread(searches), 'median under 200 ms', median(searches) < 0.2);

for (const text of ['size=small density=low', 'size=medium density=medium', HARDEST, `${HARDEST} zones=2`]) {
  const fair = range(1, 1000).filter((deal) => engine.isFair(tableOf(deal, text).position));
  report(`fair deals, ${text}`, rateWithInterval(fair.length, 1000));
}

const hints: number[] = [];
const wins = range(1, 40).filter((deal) => {
  const table = tableOf(deal, HARDEST);
  while (table.status === 'playing') {
    const { result, seconds } = timed(() => engine.advise(engine.see(table.position)));
    hints.push(seconds);
    table.play(result.move);
  }
  return table.status === 'won';
});
report(`the player's wins, ${HARDEST}`, rateWithInterval(wins.length, 40));
report(`its ${hints.length} hints`, spread(hints));

// Numbers that are scattered over the whole field are the hardest to count.
const scattered = range(1, 100).map((deal) => {
  const { position } = tableOf(deal, `${HARDEST} zones=0`);
  const share = 0.15 + deal / 250;
  const field = opened(
    position,
    position.grid.cells.filter((cell) => position.hidden[cell] > 0 && random.fraction() < share),
  );
  return timed(() => engine.advise(field)).seconds;
});
report('hints among scattered numbers, 100 fields', spread(scattered));
