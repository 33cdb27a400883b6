// The player of Spider and Mariant, which sees only what a person could.
import { spread } from '../../src/tools/spread.ts';
import { mean, range, rateWithInterval, report, sum, target } from './measure.ts';
import { GAMES, IDS, playDeal } from './spider-games.ts';

const DEALS = range(1, 300);
const GOALS = { quick: { 'spider-1': 90, 'spider-2': 55 }, strong: { 'spider-1': 98, 'spider-2': 75, spider: 20 } };

for (const setting of ['quick', 'strong']) {
  for (const id of IDS) {
    const strong = setting === 'strong';
    const games = await spread(GAMES, playDeal, DEALS, { id, strong });
    const wins = games.filter(({ won }) => won).length;
    const [name, rate, goal] = [`${id}, ${setting}`, rateWithInterval(wins, games.length), GOALS[setting][id]];
    if (goal) target(name, rate, `${goal}%`, 100 * wins >= goal * games.length);
    else report(name, rate);
    const times = games.map(({ seconds }) => seconds);
    const [aMove, slowest] = [(1000 * sum(times)) / sum(games.map(({ moves }) => moves)), Math.max(...times)];
    if (strong) target(`${name}, mean time`, `${aMove.toFixed(1)} ms a move`, '100 ms', aMove <= 100);
    else
      target(
        `${name}, slowest game`,
        `${slowest.toFixed(2)} s, with a mean of ${mean(times).toFixed(2)}`,
        '2 s',
        slowest < 2,
      );
  }
}
