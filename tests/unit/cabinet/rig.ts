// A headless cabinet, with helpers that work its panel.
import { readdirSync, readFileSync } from 'node:fs';
import { Disk } from '../../../emu/disk/disk.ts';
import { click, press } from '../../../emu/input/gestures.ts';
import { autoplay } from '../../../src/games/rulebook.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import type { CabinetConfig } from '../../../src/cabinet/config/config.ts';
import { startHeadlessCabinet, type HeadlessCabinetOptions } from '../../../src/cabinet/headless.ts';
import { VisitorGame } from '../../../src/cabinet/visitor/visitor-game.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { quickSolvers } from './quick-solvers.ts';
import { stickRoute } from './stick-route.ts';

export const [COIN, START, BUTTON_1, BUTTON_2, SERVICE] = ['Digit5', 'Digit1', 'ControlLeft', 'AltLeft', 'F2'];

type Control = keyof CabinetConfig['keys'];

/** Our own player's moves from each record, worked out once. */
const lines = new Map<string, readonly string[]>();

export class Rig {
  readonly machine;
  readonly app;

  constructor(
    private readonly config: Partial<CabinetConfig> = {},
    private readonly options: HeadlessCabinetOptions = {},
  ) {
    const collection = options.host?.collection ?? BUILT_IN;
    const host = { solvers: quickSolvers(collection), ...options.host };
    const started = startHeadlessCabinet(collection, config, { ...options, host });
    this.machine = started.machine;
    this.app = started.app;
  }

  get scene() {
    return this.app.stage.scene.id;
  }

  get accounts() {
    return this.app.accounts.state;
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
  restarted(config = this.config, seed = 1) {
    return new Rig(config, { ...this.options, host: { ...this.options.host, seed }, disk: new Disk(this.files) });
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

  /** Presses keys by their codes, as a browser reports them: with the character that each would type. */
  hit(...codes: string[]) {
    for (const code of codes) {
      const key = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1].toLowerCase() ?? code;
      for (const type of ['keydown', 'keyup'] as const) this.machine.input({ type, key, code });
    }
  }

  /** Works controls, however they are wired. */
  use(...controls: Control[]) {
    for (const control of controls) this.hit(this.app.config.keys[control][0]);
  }

  /** As `choose`, with the controls as they are wired. */
  steerTo(...ids: string[]) {
    for (const id of ids)
      this.use(...this.routeTo(id).map((key) => key.slice('Arrow'.length).toLowerCase() as Control), 'a');
  }

  click(...ids: string[]) {
    for (const id of ids) click(this.machine, id);
  }

  /** Steers to each target with the stick, and presses button 1. */
  choose(...ids: string[]) {
    for (const id of ids) {
      // One step at a time, since moving the focus may scroll the target out of view.
      for (let route = this.routeTo(id); route.length > 0; route = this.routeTo(id)) this.press(route[0]);
      this.press(BUTTON_1);
    }
  }

  /** Runs down a list, and then up it, until the target is in view. */
  private scrollTo(id: string) {
    const isShown = (wanted: string) => this.machine.listTargets().some((target) => target.id === wanted);
    for (let presses = 0; presses < 80 && isShown('scroll-down') && !isShown(id); presses++)
      this.press(presses < 40 ? 'ArrowDown' : 'ArrowUp');
  }

  private routeTo(id: string) {
    this.scrollTo(id);
    const { stage } = this.app;
    this.machine.settle();
    const targets = stage.targetsNow();
    return stickRoute(targets, stage.focus.among(targets)!.id, id);
  }

  startGame(id: string) {
    if (this.scene !== 'cabinet-menu') this.press(BUTTON_2);
    this.choose(id);
    this.machine.settle();
  }

  /** Plays our own player's moves with the stick. */
  play(count = Infinity) {
    const { game } = this;
    const line = lines.get(game.record) ?? autoplay(readRecord(game.record)).moves;
    lines.set(game.record, line);
    for (const move of line.slice(0, count)) {
      const made = game.table.log.length;
      this.machine.settle();
      for (const id of game.targetsFor(move)) if (game.table.log.length === made) this.choose(id);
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

/** A disk with the sample files of one folder of tests/data/cabinet. */
export function storedDisk(name: string) {
  const folder = new URL(`../../data/cabinet/${name}/`, import.meta.url);
  return new Disk(new Map(readdirSync(folder).map((file) => [file, readFileSync(new URL(file, folder), 'utf8')])));
}

/** Counts the sounds that were played with the volume up. */
export function loudspeaker() {
  let volume = 1;
  const speaker = {
    heard: 0,
    play: () => void (speaker.heard += Number(volume > 0)),
    playTune: () => speaker.play(),
    stop: () => {},
    setVolume: (level: number) => void (volume = level),
  };
  return speaker;
}
