import { AIMING_SECONDS } from '../../emu/machine.ts';
import type { Controlled } from './controls.ts';

/** Turns presses of a touch screen's side buttons into the top scene's commands. */
export class SideControl {
  /** When a press last put other buttons in the same place. */
  private changedAt = -Infinity;

  constructor(private readonly stage: Controlled) {}

  press(id: string): void {
    const { stage, changedAt } = this;
    const { scene, machine } = stage;
    // The second half of a double tap was not meant for the new button.
    if (machine.seconds > changedAt && machine.seconds < changedAt + AIMING_SECONDS) return;
    if (!stage.beginPress()) return;
    const command = scene.sideButtons?.().find((candidate) => candidate.id === id);
    stage.perform(() => command?.run());
    if (stage.scene === scene || !stage.scene.sideButtons) return;
    this.changedAt = machine.seconds;
    machine.delaySettling(AIMING_SECONDS);
  }
}
