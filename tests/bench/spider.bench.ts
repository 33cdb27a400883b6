// The solver of Spider and Mariant.
import { spread } from '../../src/tools/spread.ts';
import { median, range, rateWithInterval, report, target } from './measure.ts';
import { GAMES, IDS, solveDeal } from './spider-games.ts';

for (const id of IDS) {
  const results = await spread(GAMES, solveDeal, range(1, id === 'spider' ? 500 : 100), id);
  const wins = results.filter(({ won, seconds }) => won && seconds <= 10);
  const times = results.map(({ seconds }) => seconds);
  const rate = rateWithInterval(wins.length, results.length);
  const time = `${median(times).toFixed(3)} s; the slowest win ${Math.max(...wins.map(({ seconds }) => seconds)).toFixed(2)} s`;
  if (id === 'spider') {
    target('spider, won within 10 s', rate, '98%', wins.length >= 0.98 * results.length);
    target('spider, median time', time, '0.5 s', median(times) < 0.5);
    report(
      'spider, won of deals 1–40, where Solvitaire wins 15',
      `${results.slice(0, 40).filter(({ won }) => won).length}`,
    );
  } else report(`${id}, won within 10 s`, `${rate}, in a median of ${time}`);
  report(`${id}, median moves of a line`, `${median(wins.map(({ moves }) => moves))}`);
}
const megabytes = process.resourceUsage().maxRSS / 1024;
report('peak memory of the process, with all its threads', `${megabytes.toFixed(0)} MB`);
