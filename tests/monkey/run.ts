// npm run monkey -- [inputs] [first seed]
import { runMonkeys } from './troop.ts';

const [inputs = 1_000_000, firstSeed = 1] = process.argv.slice(2).map(Number);
const tally = runMonkeys(
  inputs,
  firstSeed,
  (sofar) => sofar.inputs % 50_000 === 0 && console.log(`${sofar.inputs} inputs`),
);
const scenes = new Set([...tally.screens].map((screen) => screen.split(' ')[1]));
console.log(`${tally.inputs} inputs and no fault. Left the screen ${tally.escapes} times.`);
console.log(
  `${tally.screens.size} pairs of machine and screen, over these ${scenes.size} screens: ${[...scenes].sort().join(' ')}`,
);
