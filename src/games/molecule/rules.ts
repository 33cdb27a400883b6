import { plural, Refusal, refuse, Shuffler, t, TIMEOUT, tIn, type GameRules, type Move } from 'lowrez-patience/toolkit';
import { cellName, CELLS, gridOf, PORTS, portThatDiffers, rayAt, trace, type Ray } from './box.ts';
import { diagram } from './diagram.ts';

export const LIVES = 3;
export const LAST_LEVEL = 30;
const LEVELS_TO_WIN = 10;
const FULL_POINTS = 40;

export const CHECK: Move = 'check';
export const rayMove = (port: number): Move => `ray-${port}`;

/** One molecule, and what the player has done about it. */
export interface Round {
  readonly atoms: readonly number[];
  readonly rays: readonly Ray[];
  readonly marks: readonly number[];
}

export interface EndedRound extends Round {
  readonly outcome: 'right' | 'wrong' | 'late' | 'given up';
}

export interface MoleculePosition extends Round {
  /** One more than the levels solved. */
  readonly level: number;
  readonly lives: number;
  readonly score: number;
  readonly isTimed: boolean;
  /** The generator's state, for the next molecule. */
  readonly state: number;
  /** The round that the last move ended, if it ended one. */
  readonly ended?: EndedRound;
}

const CELL_MOVES = CELLS.map(cellName);
const RAY_MOVES = PORTS.map(rayMove);

/** 0 if the move is no ray. */
export const portOfMove = (move: Move): number => RAY_MOVES.indexOf(move) + 1;
/** -1 if the move is no mark. */
export const cellOfMove = (move: Move): number => CELL_MOVES.indexOf(move);

export const isOver = ({ level, lives }: MoleculePosition): boolean => lives === 0 || level > LAST_LEVEL;
export const pointsFor = ({ rays }: Round): number => FULL_POINTS - rays.length;
export const secondsFor = (level: number): number => 240 * 0.88 ** (level - 1);

/** For a wrong answer, a port whose ray shows it to be wrong: one that was fired, if there is one. */
export const witnessOf = ({ outcome, atoms, marks, rays }: EndedRound): number | undefined =>
  outcome === 'wrong' ? portThatDiffers(atoms, marks, [...rays.map(({ port }) => port), ...PORTS]) : undefined;

function newRound(state: number, size: number): Round & { readonly state: number } {
  const shuffler = new Shuffler(state);
  return { atoms: shuffler.deal(CELLS, size), rays: [], marks: [], state: shuffler.state };
}

function endRound(position: MoleculePosition, outcome: EndedRound['outcome']): MoleculePosition {
  const { atoms, rays, marks, level, lives, score, state } = position;
  return {
    ...position,
    ...newRound(state, atoms.length),
    ...(outcome === 'right' ? { level: level + 1, score: score + pointsFor(position) } : { lives: lives - 1 }),
    ended: { atoms, rays, marks, outcome },
  };
}

function fire(position: MoleculePosition, port: number): MoleculePosition | Refusal {
  const { atoms, rays } = position;
  const earlier = rayAt(rays, port);
  if (earlier?.port === port) return refuse('A port cannot be fired twice.');
  if (earlier) return refuse('A ray has already left by this port.');
  return { ...position, rays: [...rays, { port, exit: trace(gridOf(atoms), port) }], ended: undefined };
}

function mark(position: MoleculePosition, cell: number): MoleculePosition | Refusal {
  const { atoms, marks } = position;
  if (marks.includes(cell)) return { ...position, marks: marks.filter((other) => other !== cell) };
  if (marks.length < atoms.length) return { ...position, marks: [...marks, cell], ended: undefined };
  return refuse('There are only {count} atoms. Lift a mark first.', { count: atoms.length });
}

function check(position: MoleculePosition): MoleculePosition | Refusal {
  const { atoms, marks } = position;
  const missing = atoms.length - marks.length;
  if (missing === 0) return endRound(position, portThatDiffers(atoms, marks) ? 'wrong' : 'right');
  return new Refusal(
    plural(missing, 'Mark {count} more cell before you check.', 'Mark {count} more cells before you check.'),
  );
}

export const molecule: GameRules<MoleculePosition> = {
  id: 'molecule',
  options: [
    {
      name: 'atoms',
      label: t('Atoms'),
      explanation: t('How many hide in the box. More are harder to find.'),
      values: ['4', '5', '6'].map((value) => ({ value, label: value })),
      default: '4',
    },
    {
      name: 'clock',
      label: t('Clock'),
      explanation: t('Without it there is no time limit, and no high score.'),
      values: [
        { value: 'on', label: tIn('clock', 'on') },
        { value: 'off', label: tIn('clock', 'off (practice)') },
      ],
      default: 'on',
    },
  ],
  hidesInformation: true,
  allowsUndo: false,
  moveExamples: 'ray-12, c4, check',
  setUp: (deal, { atoms, clock }) => ({
    ...newRound(deal as number, Number(atoms)),
    level: 1,
    lives: LIVES,
    score: 0,
    isTimed: clock !== 'off',
  }),
  readMove(text) {
    const move = text.toLowerCase().replace(/^ray-0/, 'ray-');
    return portOfMove(move) || cellOfMove(move) >= 0 || move === CHECK || move === TIMEOUT ? move : undefined;
  },
  legalMoves(position) {
    const { atoms, rays, marks } = position;
    if (isOver(position)) return [];
    const free = PORTS.filter((port) => !rayAt(rays, port)).map(rayMove);
    return [...free, ...(marks.length < atoms.length ? CELL_MOVES : [...marks.map(cellName), CHECK])];
  },
  play(position, move) {
    if (isOver(position)) return refuse('The game is over.');
    if (move === TIMEOUT) return position.isTimed ? endRound(position, 'late') : refuse('This game has no clock.');
    if (move === CHECK) return check(position);
    return portOfMove(move) ? fire(position, portOfMove(move)) : mark(position, cellOfMove(move));
  },
  isWon: (position) => isOver(position) && position.level > LEVELS_TO_WIN,
  score: ({ score }) => score,
  tieBreak: {
    label: tIn('a column', 'Lives'),
    explanation: t('Equal wins: more lives left, then time.'),
    of: ({ lives }) => lives,
  },
  breaksTiesByTime: true,
  diagram: (position) => diagram(position, isOver(position) ? position.ended : undefined),
  dealt(deal, { atoms }) {
    const shuffler = new Shuffler(deal as number);
    const molecules = Array.from({ length: LAST_LEVEL + LIVES - 1 }, () => shuffler.deal(CELL_MOVES, Number(atoms)));
    return molecules.flat();
  },
  timeLimit: (position) =>
    position.isTimed && !isOver(position)
      ? { period: position.level + LIVES - position.lives, seconds: secondsFor(position.level) }
      : undefined,
  isPractice: ({ clock }) => clock === 'off',
};
