// A headless cabinet, and the hands that work its panel.
import { Disk } from '../../../emu/disk/disk.ts';
import { click, press } from '../../../emu/input/gestures.ts';
import { autoplay } from '../../../src/engine/analysis.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import type { CabinetConfig } from '../../../src/programs/cabinet/config/config.ts';
import { startHeadlessCabinet, type HeadlessCabinetOptions } from '../../../src/programs/cabinet/headless.ts';
import { VisitorGame } from '../../../src/programs/cabinet/visitor/visitor-game.ts';
import { rememberingSolvers } from './remembering-solvers.ts';
import { stickRoute } from './stick-route.ts';

export const [COIN, START, BUTTON_1, BUTTON_2, SERVICE] = ['Digit5', 'Digit1', 'ControlLeft', 'AltLeft', 'F2'];

const solvers = rememberingSolvers();

export class Rig {
  readonly machine;
  readonly app;

  constructor(
    private readonly config: Partial<CabinetConfig> = {},
    private readonly options: HeadlessCabinetOptions = {},
  ) {
    const started = startHeadlessCabinet(config, { ...options, host: { solvers, ...options.host } });
    this.machine = started.machine;
    this.app = started.app;
  }

  get scene() {
    return this.app.stage.scene.id;
  }

  get accounts() {
    return this.app.books.accounts;
  }

  get game() {
    const [scene] = this.app.stage.scenes;
    if (!(scene instanceof VisitorGame)) throw new Error(`No game is on the table, but ${scene.id}.`);
    return scene;
  }

  get files() {
    const { disk } = this.machine;
    return new Map(disk.names().map((name) => [name, disk.read(name)!]));
  }

  /** The same cabinet after a power cut. */
  restarted(config = this.config) {
    return new Rig(config, { ...this.options, disk: new Disk(this.files) });
  }

  wait(seconds: number) {
    const end = this.machine.seconds + seconds;
    while (this.machine.seconds < end) this.machine.advance(Math.min(5, this.machine.ticksUntilNeeded()));
  }

  waitFor(scene: string, limit = 120) {
    const end = this.machine.seconds + limit;
    while (this.scene !== scene) {
      if (this.machine.seconds > end) throw new Error(`${scene} did not come in ${limit} s. This is ${this.scene}.`);
      this.wait(0.1);
    }
  }

  press(...keys: string[]) {
    press(this.machine, ...keys);
  }

  click(...ids: string[]) {
    for (const id of ids) click(this.machine, id);
  }

  /** Steers to each target with the stick, and presses button 1. */
  choose(...ids: string[]) {
    const { stage } = this.app;
    for (const id of ids) {
      this.machine.settle();
      const targets = stage.targetsNow();
      this.press(...stickRoute(targets, stage.focus.among(targets)!.id, id), BUTTON_1);
    }
  }

  startGame(id: string) {
    if (this.scene !== 'cabinet-menu') this.press(BUTTON_2);
    this.choose(id);
    this.machine.settle();
  }

  /** Plays our own player's moves with the stick. */
  play(count = Infinity) {
    const { game } = this;
    for (const move of autoplay(readRecord(game.record)).moves.slice(0, count)) {
      const made = game.table.log.length;
      this.machine.settle();
      for (const id of game.view.targetsFor(move)) if (game.table.log.length === made) this.choose(id);
      if (game.table.log.length === made) throw new Error(`The stick did not make ${move}.`);
    }
  }

  /** Wins a game and signs it. */
  score(name: string, id = 'solitree') {
    this.startGame(id);
    this.play();
    this.waitFor('initials');
    this.choose(...[...name].map((letter) => `key-${letter}`), 'ok');
    this.wait(1);
  }

  enterPin(pin = '0000') {
    this.choose(...[...pin].map((digit) => `key-${digit}`), 'ok');
  }

  service(...ids: string[]) {
    this.press(SERVICE);
    this.enterPin();
    this.choose(...ids);
  }
}

/** Counts the sounds that were played with the volume up. */
export function loudspeaker() {
  let volume = 1;
  const speaker = {
    heard: 0,
    play: () => void (speaker.heard += Number(volume > 0)),
    stop: () => {},
    setVolume: (level: number) => void (volume = level),
  };
  return speaker;
}
