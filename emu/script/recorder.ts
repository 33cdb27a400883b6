import type { Cancel } from '../clock.ts';
import type { InputEvent } from '../input/events.ts';
import type { Machine } from '../machine.ts';
import type { ModelId } from '../machines/model.ts';
import type { Frame } from '../video/frame.ts';
import { clamp, contains, type Size } from '../video/geometry.ts';
import { checkShotName } from './actions.ts';
import { writeKey } from './keys.ts';
import { MOST_TICKS_A_WAIT, SCRIPT_VERSION, type Conditions } from './script.ts';
import { writeQuoted, writeWord } from './words.ts';

export interface Heading extends Conditions {
  readonly program: string;
  readonly model?: ModelId;
  readonly disk?: ReadonlyMap<string, string>;
  /** Lines for the program to interpret. */
  readonly programSettings?: readonly string[];
}

/** The settings with which a recording starts. */
export function writeHeading({ program, model, disk, programSettings = [], ...conditions }: Heading): string {
  return [
    `version ${SCRIPT_VERSION}`,
    `program ${program}`,
    ...(model ? [`machines ${model}`] : []),
    ...programSettings,
    `language ${conditions.language}`,
    `seed ${conditions.seed}`,
    `date ${conditions.date}`,
    `motion ${conditions.reducedMotion ? 'reduced' : 'full'}`,
    ...(conditions.turned ? ['screen upright'] : []),
    ...(conditions.touchScreen ? ['device touch'] : []),
    'answers held',
    ...Array.from(disk ?? [], ([name, text]) => `disk ${writeWord(name)} ${writeQuoted(text)}`),
    '',
  ].join('\n');
}

function writeEvent(event: InputEvent, { width, height }: Size): string {
  switch (event.type) {
    case 'move': {
      const [x, y] = [clamp(event.x, 0, width - 1), clamp(event.y, 0, height - 1)].map(Math.floor);
      return `${event.touch ? 'touch' : 'move'} ${x},${y}`;
    }
    case 'down':
    case 'up':
      return `${event.type} ${event.button}`;
    case 'leave':
      return 'leave';
    case 'focus':
      return `focus ${writeWord(event.id)}`;
    case 'keydown':
    case 'keyup': {
      const key = writeKey(event.key) + (event.code === undefined ? '' : ` code ${writeWord(event.code)}`);
      return event.type === 'keyup' ? `key-up ${key}` : `key-down ${key}${event.repeat ? ' repeat' : ''}`;
    }
  }
}

/** Writes down all that reaches a machine, and the ticks in between. Make it before the program starts. */
export class Recorder {
  /** What the screen showed at each shot. */
  readonly shots = new Map<string, Frame>();
  private stopListening?: Cancel;
  private readonly lines: string[] = [];
  private writtenUntil: number;

  constructor(
    private readonly machine: Machine,
    private readonly heading: string,
  ) {
    this.writtenUntil = machine.ticks;
    this.stopListening = machine.listen({
      input: (event) => this.write(writeEvent(event, machine.bounds) + this.remarkOn(event)),
      turned: (isTurned) => this.write(`turn ${isTurned ? 'upright' : 'wide'}`),
      pressedSideButton: (id) => this.write(`button ${writeWord(id)}`),
    });
  }

  get isRecording(): boolean {
    return this.stopListening !== undefined;
  }

  /** The script stays as it is now. */
  stop(): void {
    this.writeWaits();
    this.stopListening?.();
    this.stopListening = undefined;
  }

  /** Throws if the name is unfit or taken. */
  shot(name: string): void {
    if (!this.isRecording) throw new Error('The recording has ended.');
    const fit = checkShotName(name);
    if (this.hasShot(fit)) throw new Error(`There is already a shot called "${fit}".`);
    this.write(`shot ${fit}`);
    this.shots.set(fit, this.machine.frame());
  }

  hasShot(name: string): boolean {
    return [...this.shots.keys()].some((taken) => taken.toLowerCase() === name.toLowerCase());
  }

  /** Call it just before the program gets the answer to its request of this number. See `Answers`. */
  answered(number: number): void {
    this.write(`answer ${number}`);
  }

  /** The script so far. */
  text(): string {
    this.writeWaits();
    return [this.heading, ...this.lines, ''].join('\n');
  }

  private write(line: string): void {
    this.writeWaits();
    if (this.isRecording) this.lines.push(line);
  }

  private writeWaits(): void {
    while (this.isRecording && this.writtenUntil < this.machine.ticks) {
      const ticks = Math.min(MOST_TICKS_A_WAIT, this.machine.ticks - this.writtenUntil);
      this.lines.push(`wait ${ticks}`);
      this.writtenUntil += ticks;
    }
  }

  /** Names what was pressed, for whoever reads the script or shortens it. */
  private remarkOn({ type }: InputEvent): string {
    const { machine } = this;
    const target = type === 'down' ? machine.targets().findLast((area) => contains(area, machine.mouse)) : undefined;
    return target ? `  # ${writeWord(target.id)}` : '';
  }
}
