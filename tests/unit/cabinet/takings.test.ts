// Seeded days at a cabinet, with the coins counted here as they are dropped.
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { click, moveTo, tap } from '../../../emu/input/gestures.ts';
import { Random } from '../../../emu/random.ts';
import { readConfig } from '../../../src/cabinet/config/config-file.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { Rig } from './rig.ts';

const STEPS = 120;
const PRICE = 2;
const PIN = '4056';
const IMPATIENT = 'idle-seconds: 10\ncountdown-seconds: 3\nmenu-seconds: 10';
const WIRINGS = {
  MAME: { lines: '', slots: ['Digit5', 'Digit6', 'PadSelect'] },
  letters: { lines: 'up: w\ndown: s\nleft: a\nright: d\na: j\nb: k\nstart: l\ncoin: c', slots: ['KeyC'] },
  digits: {
    lines: 'up: numpad 8\ndown: numpad 2\nleft: numpad 4\nright: numpad 6\na: 6\nb: 7\nstart: 2',
    slots: ['Digit5'],
  },
  pad: {
    lines: 'up: pad up\ndown: pad down\nleft: pad left\nright: pad right\na: pad x\nb: pad y\ncoin: 5, pad r2',
    slots: ['Digit5', 'PadR2'],
  },
};
const SPARE_KEYS = ['KeyN', 'KeyQ', 'Digit9', 'Space', 'Enter', 'Escape', 'ShiftLeft', 'PadL', 'PadR', 'Backspace'];

class Day {
  rig;
  dropped = 0;
  /** What the counters read at each reset. */
  private readonly collected = { coinsIn: 0, coinsSpent: 0, coinsCleared: 0 };
  private unspent = 0;
  private droppedBefore = 0;
  private readonly games = new Set<string>();

  constructor(
    private readonly random: Random,
    private readonly wiring: { lines: string; slots: string[] },
  ) {
    const file = `pin: ${PIN}\ncoins-per-credit: ${PRICE}\ngames: poker, solitree, pyramid\n${IMPATIENT}\n${wiring.lines}`;
    this.rig = new Rig(readConfig(BUILT_IN, Buffer.from(file)));
  }

  step() {
    const { random } = this;
    const acts = [this.pay, this.pay, this.start, this.hammer, this.hammer, this.point, this.pause, this.snoop];
    const rare = [this.pullThePlug, this.repeatAFault, this.operate];
    random.pick(random.below(5) === 0 ? rare : acts)();
    this.audit();
  }

  private audit() {
    const { coinsIn, coinsSpent, coinsCleared, coinsLeft, refunds, visit } = this.rig.accounts;
    const { collected, dropped } = this;
    if (visit) this.games.add(visit.id);
    const spent = PRICE * this.games.size;
    assert.equal(collected.coinsIn + coinsIn, dropped, 'coins in, over all periods, are not the coins dropped');
    assert.equal(refunds, 0, 'a credit was given back');
    assert.ok(coinsLeft <= this.unspent + dropped - this.droppedBefore, 'credit came without a coin');
    assert.equal(collected.coinsSpent + coinsSpent, spent, 'the coins spent do not pay for the games played');
    assert.equal(coinsLeft, dropped - spent - collected.coinsCleared - coinsCleared, 'the wrong credit is left');
    [this.unspent, this.droppedBefore] = [coinsLeft, dropped];
  }

  private readonly pay = () => {
    this.dropped++;
    this.rig.hit(this.random.pick(this.wiring.slots));
    this.audit();
  };

  private readonly perhapsPay = () => this.random.below(2) === 0 && this.pay();

  private readonly start = () => {
    this.rig.wait(0.7);
    this.rig.use('start');
  };

  private readonly hammer = () => {
    const { up, down, left, right, a, b, start } = this.rig.app.config.keys;
    const keys = [up, down, left, right, a, a, b, start, SPARE_KEYS].flat();
    for (let presses = this.random.below(12); presses > 0; presses--) {
      this.rig.hit(this.random.pick(keys));
      this.audit();
    }
  };

  private readonly point = () => {
    const { random, rig } = this;
    random.pick([click, tap, moveTo])(rig.machine, { x: random.below(320), y: random.below(200) });
  };

  private readonly pause = () => this.rig.wait(this.random.pick([0.2, 1, 3, 14]));

  private readonly snoop = () => {
    this.rig.use('service');
    this.perhapsPay();
    this.rig.use('service');
  };

  private readonly pullThePlug = () => {
    for (let cuts = 1 + this.random.below(5); cuts > 0; cuts--) {
      this.rig = this.rig.restarted(undefined, this.random.next());
      this.rig.machine.settle();
      this.rig.wait(0.1);
    }
  };

  /** As if some input threw an exception each time, after which the page starts the cabinet again. */
  private readonly repeatAFault = () => {
    for (let faults = 0; faults < 5; faults++) {
      tap(this.rig.machine, { x: 0, y: 100 });
      this.audit();
      this.rig.app.start();
    }
  };

  /** The operator has only the panel's own controls, and coins keep coming. */
  private readonly operate = () => {
    const { rig } = this;
    rig.use('up', 'service');
    for (const digit of PIN) {
      rig.steerTo(`key-${digit}`);
      this.perhapsPay();
    }
    rig.use('start');
    expect(rig.scene, 'after the PIN and Start').toBe('service-menu');
    this.random.pick([this.resetCounters, this.resetCounters, this.clearCredits, this.testInputs, this.remap])();
    this.perhapsPay();
    rig.use('service');
  };

  private readonly resetCounters = () => {
    this.rig.steerTo('reset', 'counters');
    this.perhapsPay();
    for (const name of ['coinsIn', 'coinsSpent', 'coinsCleared'] as const)
      this.collected[name] += this.rig.accounts[name];
    this.rig.steerTo('yes');
  };

  private readonly clearCredits = () => this.rig.steerTo('reset', 'credits', 'yes');

  private readonly testInputs = () => {
    this.rig.steerTo('input-test');
    this.pay();
    this.rig.use('b', 'b', 'b');
  };

  private readonly remap = () => {
    this.rig.steerTo('remap', this.random.pick(['a', 'b', 'up', 'start']));
    this.perhapsPay();
    this.rig.hit(this.random.pick(['KeyZ', 'KeyX', 'Digit3', 'Digit0', 'Period']));
  };
}

test.for(Object.entries(WIRINGS).flatMap(([name, wiring]) => [1, 2].map((seed) => ({ name, wiring, seed }))))(
  'coins in are the coins dropped, and no credit comes back: $name wiring, seed $seed',
  ({ name, wiring, seed }) => {
    const day = new Day(new Random(seed * 100 + name.length), wiring);
    for (let step = 0; step < STEPS; step++) day.step();
    expect(day.dropped).toBeGreaterThan(20);
  },
);
