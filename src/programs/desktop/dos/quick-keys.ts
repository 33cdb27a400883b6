import type { Cancel } from '../../../../emu/clock.ts';
import type { Command } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';

/** Scripts written for release 1 press these and no Enter. */
const UNAIDED = ['v', 'x', 'o', 'k'];
const PAUSE_SECONDS = 1.5;

/**
 * The desktop's letter keys, now that letters go to the prompt. A letter alone is a command. A few need no Enter but
 * act after a pause, until the player has shown that they mean to type.
 */
export class QuickKeys {
  isTypist: boolean;
  private cancel?: Cancel;

  constructor(
    private readonly stage: Stage,
    private readonly commands: () => readonly Command[],
  ) {
    this.isTypist = stage.isTouchScreen;
  }

  commandFor(line: string): Command | undefined {
    const letter = line.trim().toLowerCase();
    if (letter.length !== 1) return undefined;
    return [...this.commands(), ...this.stage.shortcuts].find(({ keys }) => keys?.includes(letter));
  }

  /** The command that this line stands for without Enter. */
  pending(line: string): Command | undefined {
    return this.isTypist ? undefined : this.commandFor(line);
  }

  /** Calls `act` if the line stays as it is for a while. */
  watch(line: string, act: () => void): void {
    const { machine, scene } = this.stage;
    this.stop();
    if (!UNAIDED.includes(line) || !this.pending(line)) return;
    this.cancel = machine.after(PAUSE_SECONDS, () => {
      if (this.stage.scene === scene && machine.model.system === 'dos') act();
    });
    machine.delaySettling(PAUSE_SECONDS + 0.1);
  }

  stop(): void {
    this.cancel?.();
  }
}
