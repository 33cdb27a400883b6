/** Plays a script on a machine. It reads no clock, so every host gets the same pixels. */
import { Disk } from '../disk/disk.ts';
import { click, drag, moveTo, press, tap, targetNamed, typeText } from '../input/gestures.ts';
import { Machine } from '../machine.ts';
import type { ModelId } from '../machines/model.ts';
import type { Program } from '../program.ts';
import type { SoundOutput } from '../sound/sound.ts';
import type { Frame } from '../video/frame.ts';
import { centreOf, contains, type Point, type Rect } from '../video/geometry.ts';
import { Answers } from './answers.ts';
import { UnmetExpectation, Witness } from './expect.ts';
import { atLine, type Conditions, type Expectation, type Place, type Script, type Step } from './script.ts';

/** What a script tells the program that it starts. */
export interface Setup extends Conditions {
  /** Undefined if the script names no machine. */
  readonly model?: ModelId;
  readonly answers: Pick<Answers, 'request'>;
}

/** Any `ProgramFactory` is one. */
export type ScriptedProgram = (machine: Machine, setup: Setup) => Program;

export interface Shot {
  readonly name: string;
  readonly line: number;
  readonly frame: Frame;
  readonly ignored: readonly Rect[];
}

const SETTLE_LIMIT_SECONDS = 120;
const GLIDE_TICKS = 16;

/** The time for which a picture stands, in seconds. Each is yielded while the machine still shows that picture. */
export type Pauses = Generator<number, void, void>;

/** Runs some ticks, in as few stretches as there are pictures. */
export function* waiting(machine: Machine, ticks: number): Pauses {
  for (let left = ticks; left > 0;) {
    const stretch = Math.min(left, machine.ticksUntilNeeded());
    yield stretch / machine.model.ticksPerSecond;
    machine.advance(stretch);
    left -= stretch;
  }
}

/** `Machine.settle`, a picture at a time. `onStill` is called when only an answer from outside is lacking. */
export function* settling(machine: Machine, onStill?: () => void): Pauses {
  const limit = machine.seconds + SETTLE_LIMIT_SECONDS;
  while (!machine.isSettled) {
    if (machine.seconds > limit)
      throw new Error(`The program is still moving after ${SETTLE_LIMIT_SECONDS} seconds. Use "wait" instead.`);
    if (!machine.isAnimating) onStill?.();
    yield* waiting(machine, 1);
  }
}

/** Takes the pointer to a place as a hand would, slowing as it arrives. */
function* gliding(machine: Machine, place: Place): Pauses {
  const to = typeof place === 'string' ? centreOf(targetNamed(machine, place)) : place;
  const [across, down] = [machine.mouse.x - to.x, machine.mouse.y - to.y];
  for (let left = GLIDE_TICKS - 1; left >= 0; left--) {
    const share = (left * left) / (GLIDE_TICKS * GLIDE_TICKS);
    moveTo(machine, { x: to.x + Math.round(across * share), y: to.y + Math.round(down * share) });
    yield* waiting(machine, 1);
  }
}

const PRESSES = new Set(['click', 'tap', 'drag', 'keys', 'type', 'button', 'down', 'keydown', 'focus']);

const isPress = (step: Step): boolean => PRESSES.has(step.type === 'event' ? step.event.type : step.type);

/** One run of a script, on a machine of its own. */
export class Playback {
  readonly machine: Machine;
  /** Those taken so far. */
  readonly shots: Shot[] = [];
  /** The `expect` steps that have held so far. The first that does not throws an `UnmetExpectation`. */
  readonly met: (Step & Expectation)[] = [];
  private readonly answers: Answers;
  private readonly witness?: Witness;

  constructor(
    private readonly script: Script,
    program: ScriptedProgram,
    model?: ModelId,
    sound?: SoundOutput,
  ) {
    const answers = (this.answers = new Answers(script.holdsAnswers));
    const { turned, touchScreen } = script.conditions;
    this.machine = new Machine({ model, disk: new Disk(new Map(script.disk)), sound, turned, touchScreen });
    if (script.steps.some(({ type }) => type === 'expect')) this.witness = new Witness(this.machine);
    atLine(script.file, script.program?.line, () =>
      this.machine.run((machine) => program(machine, { ...script.conditions, model, answers })),
    );
  }

  /** Plays the steps, and stops wherever time passes so that the caller can show the picture. */
  *pauses(): Pauses {
    for (const step of this.script.steps) {
      const pauses = this.perform(step);
      for (;;) {
        const next = atLine(this.script.file, step.line, () => pauses.next());
        if (next.done) break;
        yield next.value;
      }
    }
  }

  /** Plays all the steps at once, drawing nothing but the shots. */
  finish(): Shot[] {
    const pauses = this.pauses();
    while (!pauses.next().done);
    return this.shots;
  }

  private *perform(step: Step): Pauses {
    const { machine } = this;
    if (isPress(step)) this.witness?.forget();
    switch (step.type) {
      case 'move':
        return moveTo(machine, this.find(step.place), step.touch);
      case 'glide':
        return yield* gliding(machine, this.find(step.place));
      case 'click':
        return click(machine, step.place === undefined ? undefined : this.find(step.place), step.button);
      case 'tap':
        return tap(machine, this.find(step.place));
      case 'drag':
        return drag(machine, this.find(step.from), this.find(step.to));
      case 'keys':
        return press(machine, ...step.keys);
      case 'type':
        return typeText(machine, step.text);
      case 'event':
        return machine.input(step.event);
      case 'button':
        if (machine.sideButtons().some(({ id }) => id === step.id)) return machine.pressSideButton(step.id);
        throw new Error(
          `There is no side button "${step.id}" now.${machine.isTouchScreen ? '' : ' Add the setting "device touch".'}`,
        );
      case 'turn':
        return machine.turn(step.turned);
      case 'wait':
        return yield* waiting(machine, step.ticks);
      case 'settle':
        return yield* settling(machine, () => this.answers.releaseAll());
      case 'answer':
        return this.answers.release(step.number);
      case 'expect': {
        const found = this.witness?.objectionTo(step);
        if (found !== undefined) throw new UnmetExpectation(this.script.file, step, found);
        return void this.met.push(step);
      }
      case 'shot':
        for (const region of step.ignored) this.checkOnScreen(region);
        this.shots.push({ name: step.name, line: step.line, ignored: step.ignored, frame: machine.frame() });
    }
  }

  private checkOnScreen(point: Point): Point {
    const { bounds } = this.machine;
    if (contains(bounds, point)) return point;
    throw new Error(`${point.x},${point.y} is off the screen, which is ${bounds.width}×${bounds.height} here.`);
  }

  /** An id may be in any letter case, unless that leaves a doubt. */
  private find(place: Place): Place {
    if (typeof place !== 'string') return this.checkOnScreen(place);
    const ids = new Set([...this.machine.targets(), ...this.machine.sideButtons()].map(({ id }) => id));
    const alike = [...ids].filter((id) => id.toLowerCase() === place.toLowerCase());
    const presumed = alike.length === 0 ? this.machine.describe()?.presumed : undefined;
    if (presumed && ids.has(presumed)) {
      click(this.machine, presumed);
      return this.machine.describe()?.presumed ? place : this.find(place);
    }
    return alike.length === 1 ? alike[0] : place;
  }
}
