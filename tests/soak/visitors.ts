// Random people at a cabinet: some play well, some hammer the panel, and some walk away.
import type { Random } from '../../emu/random.ts';
import { autoplay } from '../../src/games/rulebook.ts';
import { readRecord } from '../../src/games/rulebook.ts';

/** A cabinet as a person meets it, headless or in a browser. */
export interface Hands {
  /** By `KeyboardEvent.code`. */
  press(key: string): Promise<void>;
  /** Does nothing if the target has gone. */
  touch(id: string): Promise<void>;
  wait(seconds: number): Promise<void>;
  targetIds(): Promise<string[]>;
  record(): Promise<string>;
}

const PANEL = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'ControlLeft', 'ControlLeft', 'AltLeft', 'Digit1'];

export class Crowd {
  /** Counted here, and not by the cabinet. */
  coins = 0;
  visitors = 0;

  constructor(
    private readonly hands: Hands,
    private readonly random: Random,
    /** Seconds between a visitor's actions. */
    private readonly pace: number,
  ) {}

  async visit() {
    const { hands, random } = this;
    this.visitors++;
    for (let coins = random.below(5); coins > 0; coins--) await this.dropCoin();
    await hands.press('AltLeft');
    await this.times(random.below(9), () => hands.press('ArrowDown'));
    await hands.press('Digit1');
    const theme = random.pick([this.hammer, this.poke, this.playWell, this.playWell, this.snoop]);
    await theme();
    if (random.below(4) > 0) await this.giveUpAndSign();
  }

  private readonly hammer = () =>
    this.times(this.random.below(120), () =>
      this.random.below(40) === 0 ? this.dropCoin() : this.hands.press(this.random.pick(PANEL)),
    );

  private readonly poke = () => this.times(this.random.below(60), () => this.touchAnything());

  private readonly playWell = async () => {
    const record = await this.hands.record();
    // In these a move is not spelt as its targets.
    if (record === '' || /^game: (?:xvn|hexmines|molecule)$/m.test(record)) return this.poke();
    for (const id of autoplay(readRecord(record))
      .moves.flatMap((move) => move.split('-'))
      .slice(0, 20 + this.random.below(100))) {
      await this.times(1, () => this.hands.touch(id));
    }
  };

  /** Finds the service key, and guesses a PIN that is too short to be right. */
  private readonly snoop = async () => {
    await this.hands.press('F2');
    for (const id of ['key-7', 'ok', 'cancel']) await this.times(1, () => this.hands.touch(id));
  };

  private async giveUpAndSign() {
    const { hands, random } = this;
    for (const id of ['menu', 'give-up', 'yes']) await this.times(1, () => hands.touch(id));
    await this.times(3, () => hands.touch('continue'));
    if (!(await hands.targetIds()).includes('key-A')) return;
    await this.times(3, () => hands.touch(`key-${random.pick('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789')}`));
    await hands.touch('ok');
  }

  private async touchAnything() {
    const ids = await this.hands.targetIds();
    if (ids.length > 0) await this.hands.touch(this.random.pick(ids));
  }

  private async dropCoin() {
    this.coins++;
    await this.hands.press('Digit5');
  }

  private async times(count: number, act: () => Promise<void>) {
    for (let done = 0; done < count; done++) {
      await act();
      await this.hands.wait(2 * this.pace * this.random.fraction());
    }
  }
}
