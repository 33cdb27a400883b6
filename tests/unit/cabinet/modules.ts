// The least that a program and a game can be, to add to a cabinet.
import type { Entry } from '../../../src/collection/collection.ts';
import type { Game, ProgramStart } from '../../../src/collection/game.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import type { GameRules } from '../../../src/table/rules.ts';

export const collectionWith = (...entries: Entry[]) => BUILT_IN.with(entries);

export const program = (start: ProgramStart): Entry => ({
  about: { id: 'dot', name: 'Dot' },
  source: 'games/dot.js',
  default: start,
});

export const dot = program((machine, { seed, finish }) => ({
  input: (event) => event.type === 'down' && finish({ score: 7, won: true }),
  draw: (screen) => screen.text(machine.font, `Seed ${seed}`, 8, 8, 1),
}));

interface Count {
  count: number;
  goal: number;
  timeouts: number;
}

/** Press `add` up to the goal. It has no title, icon, help, engine, fair deals or undo. Three time-outs lose. */
export function counting(rules: Partial<GameRules<Count>> = {}, changes: Partial<Game<Count>> = {}): Entry {
  const values = ['3', '5'].map((value) => ({ value, label: value }));
  const game: Game<Count> = {
    rules: {
      id: 'counting',
      allowsUndo: false,
      options: [{ name: 'goal', label: 'Goal', values, default: '3' }],
      setUp: (_, { goal }) => ({ count: 0, goal: Number(goal), timeouts: 0 }),
      legalMoves: ({ timeouts }) => (timeouts < 3 ? ['add'] : []),
      play: (at, move) => (move === 'add' ? { ...at, count: at.count + 1 } : { ...at, timeouts: at.timeouts + 1 }),
      isWon: ({ count, goal }) => count === goal,
      score: ({ count }) => count,
      ...rules,
    },
    createView: (host) => ({
      targets: () => [{ id: 'add', label: 'Add', x: 40, y: 40, width: 40, height: 40, press: () => host.play('add') }],
      draw: () => {},
    }),
    ...changes,
  };
  return { about: { id: 'counting', name: 'Counting' }, source: 'counting.ts', game: game as Game };
}

/** Enough programs, with long names and summaries, to make the collection this big. */
export const collectionOf = (size: number) =>
  collectionWith(
    ...Array.from({ length: size - BUILT_IN.playable.length }, (_, index) => {
      const name = `Program ${index} ${'with a very long name '.repeat(index % 4)}`.trim();
      return { ...dot, about: { id: `program-${index}`, name, summary: `${name}. `.repeat(2) } };
    }),
  );
