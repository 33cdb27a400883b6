import type { Cancel } from '../../emu/clock.ts';
import type { Answer, Request, Task } from './tasks.ts';

/** How a host runs the engines: the page in workers, and Node on the spot. */
export interface Solvers {
  /** `done` gets undefined if the engine failed, and is not called after a cancel. */
  ask<Name extends Task>(task: Name, request: Request<Name>, done: (answer: Answer<Name> | undefined) => void): Cancel;
}
