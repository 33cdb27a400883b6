import type { Cancel } from '../../emu/clock.ts';
import type { Machine } from '../../emu/machine.ts';
import type { Solvers } from '../engine/solvers.ts';
import type { Answer, Request, Task } from '../engine/tasks.ts';

/** Brings the engines' answers into the machine, each on a tick like any other event. */
export class SolverRequests {
  private readonly awaited = new Set<object>();

  constructor(
    private readonly machine: Machine,
    private readonly solvers: Solvers,
  ) {}

  /** True while the screen shows that an answer is to come. */
  get waiting(): boolean {
    return this.awaited.size > 0;
  }

  /** For work that nothing on the screen waits for. */
  inBackground<Name extends Task>(
    task: Name,
    request: Request<Name>,
    done: (answer: Answer<Name> | undefined) => void,
  ): Cancel {
    let cancelDelivery: Cancel | undefined;
    const cancelWork = this.solvers.ask(task, request, (answer) => {
      cancelDelivery = this.machine.after(0, () => done(answer));
    });
    return () => {
      cancelWork();
      cancelDelivery?.();
    };
  }

  ask<Name extends Task>(task: Name, request: Request<Name>, done: (answer: Answer<Name> | undefined) => void): Cancel {
    const pending = {};
    this.awaited.add(pending);
    const cancel = this.inBackground(task, request, (answer) => {
      this.awaited.delete(pending);
      done(answer);
    });
    return () => {
      this.awaited.delete(pending);
      cancel();
    };
  }
}
