import type { Sound } from 'lowrez-patience/machine';
import {
  button,
  joinWords,
  plural,
  t,
  TIMEOUT,
  type Command,
  type Motion,
  type Move,
  type Pen,
  type Target,
  type View,
  type ViewHost,
  type Words,
} from 'lowrez-patience/toolkit';
import { ABSORBED, cellName, CELLS, isJoined, PORTS, squareOfCell, squareOfPort, type Ray } from '../box.ts';
import { cellOfMove, CHECK, isOver, portOfMove, rayMove, type EndedRound, type MoleculePosition } from '../rules.ts';
import { drawBox, drawCase, drawFlash, drawShutter, drawSolution } from './board.ts';
import { layOut } from './layout.ts';
import { drawLegend } from './legend.ts';
import { drawPause, drawStatus, drawVerdict, drawWork, HURRY_SECONDS } from './panel.ts';
import { SOUNDS } from './sounds.ts';
import { atomsWords, consequenceWords, portLabel, rayWords, secondsWords, verdictWords } from './words.ts';

const FLASH_SECONDS = 0.14;
const PATHS_SECONDS = 0.7;
/** How long a solution stays where the player is not the one who moves on. */
const LOOK_SECONDS = 2.5;
/** When a screen reader is told of the time. */
const WARNINGS = [60, 30, HURRY_SECONDS];
const CONTINUE = 'continue';

/**
 * After an answer the position already holds the next molecule, but the box shows the last one until the player
 * continues. The ports and cells stay live meanwhile, so a move at the next molecule continues too.
 */
export class MoleculeView implements View {
  private hasContinued = false;
  private motion?: Motion;
  private stopWatching?: () => void;

  constructor(private readonly host: ViewHost<MoleculePosition>) {}

  private get position(): MoleculePosition {
    return this.host.table.position;
  }

  /** The round whose solution is showing. */
  private get solution(): EndedRound | undefined {
    const { position, host } = this;
    if (host.table.resigned) return { ...position, outcome: 'given up' };
    return this.hasContinued ? undefined : position.ended;
  }

  /** The ray that the last move fired. */
  private get newRay(): Ray | undefined {
    return portOfMove(this.host.table.log.at(-1) ?? '') ? this.position.rays.at(-1) : undefined;
  }

  private get isPlaying(): boolean {
    return !isOver(this.position) && !this.host.table.resigned;
  }

  targets(): Target[] {
    const { host } = this;
    const { rays, marks } = this.position;
    const layout = layOut(host.bounds);
    const target = (id: Move, label: Words, square: number): Target => ({
      ...layout.square(square),
      id,
      label,
      isPiece: true,
      press: () => host.play(id),
    });
    const cellLabel = (cell: number): Words =>
      marks.includes(cell) ? t('{cell}, marked', { cell: cellName(cell) }) : cellName(cell);
    return [
      ...PORTS.map((port) => target(rayMove(port), portLabel(port, rays), squareOfPort(port))),
      ...CELLS.map((cell) => target(cellName(cell), cellLabel(cell), squareOfCell(cell))),
      ...this.commands().map((command) => ({ ...button(command, layout.button), isPiece: true })),
    ];
  }

  commands(): Command[] {
    if (!this.isPlaying) return [];
    if (this.solution) return [{ id: CONTINUE, label: t('Continue'), run: () => this.cancel() }];
    return [{ id: CHECK, label: t('Check'), keys: ['c'], run: () => this.host.play(CHECK) }];
  }

  draw(pen: Pen): void {
    const { host, position, solution, newRay } = this;
    const layout = layOut(host.bounds);
    const elapsed = this.motion?.elapsed ?? Infinity;
    const pointed = portOfMove(host.stage.activeId ?? '');
    if (!host.showsScenery) {
      drawCase(pen, layout);
      for (const plate of [layout.status, layout.legend, layout.work]) host.stage.theme.plate(pen, plate);
    }
    drawStatus(pen, layout.status, host);
    drawLegend(pen, layout.legend);
    const { feltText: ink, feltPlain: paper } = pen.roles;
    pen.text(joinWords(host.notes(), ' · '), layout.notes, { ink, paper, align: 'right', shorten: true });
    if (solution) {
      drawSolution(pen, layout, solution, Math.min(1, elapsed / PATHS_SECONDS), pointed);
      drawVerdict(pen, layout.words, solution);
    } else if (host.clock.isPaused) {
      drawShutter(pen, layout);
      drawPause(pen, layout.words);
    } else {
      drawBox(pen, layout, position, pointed);
      drawWork(pen, layout.words, position);
      if (newRay) drawFlash(pen, layout, newRay.port, elapsed / FLASH_SECONDS);
      if (newRay?.exit) drawFlash(pen, layout, newRay.exit, elapsed / FLASH_SECONDS - 1);
    }
    // A replay is given no targets, but its pointer or its ring still goes to the button.
    if (!host.interactive) this.targets().at(-1)?.draw?.(pen, false);
  }

  moved(): void {
    this.hasContinued = false;
    this.motion?.stop();
    this.motion = undefined;
  }

  present(done: () => void): void {
    this.offerContinue();
    this.watchClock();
    this.host.stage.motions.start(0, done);
  }

  animate(done: () => void): void {
    const { stage, interactive, table } = this.host;
    const isStill = stage.preferences().reducedMotion;
    this.offerContinue();
    // The player was aiming at the old box, and must not wipe its solution unseen.
    if (interactive && table.log.at(-1) === TIMEOUT) stage.guard.watch('box');
    const moving = isStill ? 0 : this.solution ? PATHS_SECONDS : this.newRay ? 2 * FLASH_SECONDS : 0;
    const lingers = this.solution && !(interactive && this.isPlaying);
    const motion = stage.motions.start(lingers ? LOOK_SECONDS : moving, done);
    this.motion = isStill ? { elapsed: Infinity, stop: () => motion.stop() } : motion;
  }

  cancel(): boolean {
    const { stage } = this.host;
    if (!this.solution || !this.isPlaying) return false;
    this.hasContinued = true;
    stage.focus.moveTo(rayMove(1));
    stage.announce(joinWords(this.describe(), '. '));
    return true;
  }

  holdsClock(): boolean {
    return this.solution !== undefined;
  }

  describe(): Words[] {
    const { solution, newRay } = this;
    const { atoms, marks, level, lives, score } = this.position;
    const { secondsLeft } = this.host.clock;
    const standing = t('Level {level}, score {score}, lives {lives}', { level, score, lives });
    if (solution) {
      const outcome = joinWords([verdictWords(solution), consequenceWords(solution), atomsWords(solution)], ' ');
      return this.isPlaying ? [outcome, standing] : [outcome];
    }
    return [
      ...(newRay ? [rayWords(newRay)] : []),
      t('Marks: {marks} of {atoms}', { marks: marks.length, atoms: atoms.length }),
      ...(secondsLeft === undefined ? [] : [secondsWords(secondsLeft)]),
      standing,
    ];
  }

  nameMove(move: Move): Words {
    if (move === CHECK) return t('Check');
    if (move === TIMEOUT) return t('Time-out');
    if (portOfMove(move)) return t('Fire port {port}', { port: portOfMove(move) });
    const isMarked = this.position.marks.includes(cellOfMove(move));
    return isMarked ? t('Lift the mark on {cell}', { cell: move }) : t('Mark {cell}', { cell: move });
  }

  soundOf(): Sound | undefined {
    const { solution, newRay } = this;
    if (newRay) return SOUNDS[isJoined(newRay) ? 'joined' : newRay.exit === ABSORBED ? 'absorbed' : 'reflected']();
    return solution && solution.outcome !== 'given up' ? SOUNDS[solution.outcome]() : undefined;
  }

  result(): Words {
    const { level, score } = this.position;
    return plural(level - 1, '{count} level solved. Score: {score}.', '{count} levels solved. Score: {score}.', {
      score,
    });
  }

  closed(): void {
    this.stopWatching?.();
  }

  private offerContinue(): void {
    const { stage, interactive } = this.host;
    if (interactive && this.solution && this.isPlaying) stage.focus.moveTo(CONTINUE);
  }

  /** Ticks through the last seconds, and warns a player who cannot see the clock. */
  private watchClock(): void {
    const { stage, clock } = this.host;
    const before = clock.secondsLeft;
    this.stopWatching?.();
    if (before === undefined) return;
    this.stopWatching = stage.machine.after(1, () => {
      const left = clock.secondsLeft;
      if (left === before - 1 && left <= HURRY_SECONDS) stage.machine.play(SOUNDS.tick());
      if (left === before - 1 && WARNINGS.includes(left)) stage.announce(secondsWords(left));
      this.watchClock();
    });
  }
}
