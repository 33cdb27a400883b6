import type { CardHost } from 'lowrez-patience/cards';
import { alert, t } from 'lowrez-patience/toolkit';
import { checkFutility } from '../futility.ts';
import type { SpiderPosition } from '../position.ts';

/** Each is about a millisecond. */
const STEPS_A_TICK = 3;
const ONLY_SHUFFLING = t('No move can turn a card or finish a series now.');

/** Looks, a little on each tick, for a position in which only shuffling remains, and offers the ways out of it. */
export class DeadEndWatch {
  private stopSearch?: () => void;
  private hasOffered = false;

  constructor(private readonly host: CardHost<SpiderPosition>) {}

  start(): void {
    const { stage, table } = this.host;
    const search = checkFutility(table.position);
    const go = (): void => {
      for (let steps = 0; steps < STEPS_A_TICK; steps++) {
        const { done, value } = search.next();
        if (done) return this.conclude(value);
      }
      this.stopSearch = stage.machine.after(0, go);
    };
    this.stop();
    go();
  }

  stop(): void {
    this.stopSearch?.();
  }

  /** The box opens once for a dead end, and never over another box or a card in the hand. */
  private conclude(isFutile: boolean): void {
    const { host } = this;
    const { stage } = host;
    if (!isFutile) {
      this.hasOffered = false;
      return;
    }
    if (this.hasOffered || stage.scenes.length > 1 || stage.machine.mouse.left) return stage.tell(ONLY_SHUFFLING);
    this.hasOffered = true;
    // A cabinet has no new deal.
    const waysOut = [host.command('undo'), host.command('new') ?? host.command('give-up')];
    alert(stage, {
      id: 'dead-end',
      icon: 'stop',
      title: t('Only shuffling is left'),
      text: ONLY_SHUFFLING,
      choices: [
        { id: 'cancel', label: t('Play on'), run: () => {} },
        ...waysOut.flatMap((command) => (command && !command.disabled ? command : [])),
      ],
    });
  }
}
