// The Molecule player: how many rays it fires, and how long it thinks.
import { isMainThread } from 'node:worker_threads';
import { engine } from '../../src/games/molecule/engine.ts';
import { CHECK, molecule } from '../../src/games/molecule/rules.ts';
import { GameTable } from '../../src/table/table.ts';
import { spread } from '../../src/tools/spread.ts';
import { mean, meanWithInterval, median, range, report, target, timed } from './measure.ts';

const GAMES = { quick: 10, strong: 5 };

export function play(deal: number, { atoms, strong }) {
  const table = new GameTable(molecule, deal, [], { atoms });
  const rays: number[] = [];
  const seconds: number[] = [];
  while (table.status === 'playing') {
    const advice = timed(() => engine.advise(engine.see(table.position), strong)!);
    seconds.push(advice.seconds);
    if (advice.result.move === CHECK) rays.push(table.position.rays.length);
    table.play(advice.result.move);
  }
  return { rays, seconds, wrong: rays.length - (table.position.level - 1) };
}

const milliseconds = (seconds: number) => `${(1000 * seconds).toFixed(1)} ms`;

async function measure(atoms: string) {
  for (const [player, count] of Object.entries(GAMES)) {
    const games = await spread(import.meta.url, play, range(1, count), { atoms, strong: player === 'strong' });
    const rays = games.flatMap((game) => game.rays);
    const seconds = games.flatMap((game) => game.seconds);
    const wrong = games.reduce((sum, game) => sum + game.wrong, 0);
    const name = `${atoms} atoms, ${player}, deals 1-${count}`;
    target(`${name}, wrong answers`, `${wrong} of ${rays.length}`, 'none', wrong === 0);
    report(`${name}, rays a molecule`, meanWithInterval(rays));
    report(`${name}, a move`, `median ${milliseconds(median(seconds))}, most ${milliseconds(Math.max(...seconds))}`);
    report(`${name}, a game`, `${((mean(seconds) * seconds.length) / count).toFixed(2)} s`);
  }
}

if (isMainThread) for (const atoms of ['4', '5', '6']) await measure(atoms);
