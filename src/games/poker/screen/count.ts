import { joinWords, t, type Phrase } from '../../../text/phrase.ts';
import type { Motion } from '../../../ui/motion.ts';
import type { Scene, Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { Hand } from '../hands.ts';
import { LINES } from '../rules.ts';

/** Seconds on each hand: at first, and after each press. */
const PACES = [0.8, 0.15, 0];

export function lineName(line: number): Phrase {
  if (line < 5) return t('Row {number}', { number: line + 1 });
  if (line < 10) return t('Column {number}', { number: line - 4 });
  return t('Diagonal {number}', { number: line - 9 });
}

/** Steps through the twelve hands. The view draws the one that it has reached. A key or a button speeds it up. */
export class Count implements Scene {
  readonly id = 'count';
  readonly title = t('Counting the hands');
  /** The line being counted. */
  line = -1;
  private presses = 0;
  private motion?: Motion;

  constructor(
    private readonly stage: Stage,
    private readonly hands: readonly Hand[],
    private readonly done: () => void,
  ) {}

  start(): void {
    this.stage.open(this);
    this.next();
  }

  targets(): Target[] {
    return [];
  }

  draw(): void {}

  anyInput(): void {
    this.presses = Math.min(this.presses + 1, PACES.length - 1);
    this.next();
  }

  closed(): void {
    this.motion?.stop();
  }

  private next(): void {
    this.motion?.stop();
    if (++this.line === LINES.length) {
      this.stage.close(this);
      return this.done();
    }
    const { name, points } = this.hands[this.line];
    if (points > 0 && PACES[this.presses] > 0) this.stage.sound('count');
    if (this.presses === 0) this.stage.announce(joinWords([lineName(this.line), name, String(points)], ', '));
    this.motion = this.stage.motions.start(PACES[this.presses], () => this.next());
  }
}
