/** An input script: how to start a program, what to do to it, and when to take a shot. */
import type { Files } from '../disk/disk.ts';
import type { Button, InputEvent } from '../input/events.ts';
import type { ModelId } from '../machines/model.ts';
import { masked } from '../text.ts';
import type { Point, Rect } from '../video/geometry.ts';

export const SCRIPT_VERSION = 1;
export const SCRIPT_EXTENSION = '.script';
export const MOST_SCRIPT_BYTES = 16 * 2 ** 20;
/** Over four hours. A slip of the finger should not keep a test running for days. */
export const MOST_TICKS_A_WAIT = 1_000_000;

/** A point, or the id of a target. */
export type Place = Point | string;

export interface Expectation {
  readonly type: 'expect';
  readonly subject: 'target' | 'label' | 'text' | 'announcement';
  readonly isAbsent: boolean;
  /** Of a target. A label without one may be any target's. */
  readonly id?: string;
  readonly text?: string;
}

export type Action =
  | Expectation
  | { readonly type: 'move'; readonly place: Place; readonly touch: boolean }
  | { readonly type: 'glide'; readonly place: Place }
  | { readonly type: 'click'; readonly place?: Place; readonly button: Button }
  | { readonly type: 'tap'; readonly place: Place }
  | { readonly type: 'drag'; readonly from: Place; readonly to: Place }
  | { readonly type: 'keys'; readonly keys: readonly string[] }
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'event'; readonly event: InputEvent }
  | { readonly type: 'button'; readonly id: string }
  | { readonly type: 'turn'; readonly turned: boolean }
  | { readonly type: 'wait'; readonly ticks: number }
  | { readonly type: 'settle' }
  | { readonly type: 'answer'; readonly number: number }
  | { readonly type: 'shot'; readonly name: string; readonly ignored: readonly Rect[] };

export type Step = Action & { readonly line: number };

/** Everything besides input that could make two runs differ. */
export interface Conditions {
  readonly seed: number;
  /** As `2026-12-25`. */
  readonly date: string;
  readonly language: string;
  readonly reducedMotion: boolean;
  /** As in `MachineOptions`. */
  readonly turned?: boolean;
  readonly touchScreen?: boolean;
}

export const USUAL_CONDITIONS: Conditions = { seed: 1, date: '2026-01-01', language: 'en', reducedMotion: false };

/** A line whose meaning is left to the program. A list's further lines come under the same name. */
export interface Setting {
  readonly name: string;
  readonly text: string;
  readonly line: number;
  readonly continues: boolean;
}

export interface Script {
  /** What messages call it. */
  readonly file: string;
  readonly program?: Setting;
  /** With none, it runs once and the program chooses. */
  readonly machines: readonly ModelId[];
  readonly conditions: Conditions;
  /** Answers from outside the machine wait for `answer` steps. */
  readonly holdsAnswers: boolean;
  readonly disk: Files;
  readonly programSettings: readonly Setting[];
  readonly steps: readonly Step[];
}

/** A script that cannot be read or played. The message gives the file, the line and the cause. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';

  constructor(file: string, line: number | undefined, cause: string, options?: ErrorOptions) {
    super(masked(`${file}${line === undefined ? '' : `:${line}`}: ${cause}`), options);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Blames a line for whatever goes wrong in `work`. */
export function atLine<Result>(file: string, line: number | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof ScriptError ? cause : new ScriptError(file, line, messageOf(cause), { cause });
  }
}

export const shotsOf = ({ steps }: Script): (Step & { type: 'shot' })[] => steps.filter((step) => step.type === 'shot');

/** The machines to run it on. Undefined stands for the program's own choice. */
export const modelsOf = ({ machines }: Script): readonly (ModelId | undefined)[] =>
  machines.length > 0 ? machines : [undefined];
