// A seeded monkey at the headless machine. It throws at the first thing that is wrong.
import assert from 'node:assert/strict';
import { PAD_KEYS } from '../../emu/input/events.ts';
import * as gestures from '../../emu/input/gestures.ts';
import type { Machine } from '../../emu/machine.ts';
import { Random } from '../../emu/random.ts';
import { centreOf, contains, type Rect } from '../../emu/video/geometry.ts';
import { readRecord } from '../../src/games/rulebook.ts';
import type { Application } from '../../src/programs/application.ts';
import { makeRecord } from '../../src/table/record.ts';
import type { Table } from '../../src/cards/table.ts';
import { DIRECTION_KEYS, focusable, targetInDirection } from '../../src/ui/focus.ts';
import type { Target } from '../../src/ui/scene.ts';
import { namesKeys } from '../unit/programs/key-words.ts';

const KEYS = [
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Enter Space Escape Tab Shift+Tab Backspace Delete'.split(' '),
  ...'F1 F2 F4 F8 F9 F10 Home End PageUp PageDown Ctrl+z Ctrl+y Shift'.split(' '),
  ...'abcdfghklmnopqrstuvwxyz0159?,.éÇ=<"😀',
  ...PAD_KEYS,
];

/** One program under test, freshly switched on. */
export interface Subject {
  readonly machine: Machine;
  readonly app: Application;
  /** Inputs of its own, such as opening a record. Each is picked now and then. */
  readonly extras: readonly (() => void)[];
  /** Throws unless what is stored agrees with what is shown. */
  checkStored(): void;
  /** Throws unless plain inputs lead from here back to the first screen. */
  leave(): void;
}

export interface Tally {
  inputs: number;
  escapes: number;
  /** Each screen that was seen, with its machine. */
  readonly screens: Set<string>;
  /** Each that was seen upright. */
  readonly upright: Set<string>;
}

let lastReplayed = '';

/** Throws unless a saved record is that of the table on the screen, and replays to its position. */
export function checkReplays(record: string, table: Table) {
  assert.equal(record, makeRecord(table), 'the save is not the game on the screen');
  if (record === lastReplayed) return;
  lastReplayed = record;
  const replayed = readRecord(record);
  assert.deepEqual([replayed.position, replayed.score, replayed.status], [table.position, table.score, table.status]);
}

/** What is moving may run to its end, which can play a move or open a box. Otherwise nothing may be lost. */
function turn(machine: Machine, app: Application) {
  const { stage } = app.system;
  const kept = () => [app.record(), stage.scenes.map(({ id }) => id), stage.scene.field?.text];
  const before = machine.isAnimating ? undefined : kept();
  machine.turn(!machine.isTurned);
  if (before) assert.deepEqual(kept(), before, 'turning changed something');
}

function randomInput({ machine, app, extras }: Subject, random: Random) {
  const { width, height } = machine.bounds;
  const point = { x: random.below(width + 20) - 10, y: random.below(height + 20) - 10 };
  const buttons = machine.sideButtons();
  const targets = app.system.stage.targetsNow();
  const place = () => (targets.length > 0 && random.below(5) > 0 ? centreOf(random.pick(targets)) : point);
  const button = random.below(4) === 0 ? 'right' : 'left';
  const roll = random.below(100);
  if (roll < 2) turn(machine, app);
  else if (roll < 5 && buttons.length > 0) machine.pressSideButton(random.pick(buttons).id);
  else if (roll < 28) gestures.click(machine, place());
  else if (roll < 34) gestures.tap(machine, place());
  else if (roll < 38) gestures.click(machine, place(), 'right');
  else if (roll < 43) gestures.drag(machine, place(), place());
  else if (roll < 52) gestures.moveTo(machine, place(), random.below(3) === 0);
  else if (roll < 58) machine.input({ type: random.below(2) ? 'down' : 'up', button });
  else if (roll < 59) machine.input({ type: 'leave' });
  else if (roll < 60) machine.input({ type: 'focus', id: targets.length > 0 ? random.pick(targets).id : 'nothing' });
  else if (roll < 61) machine.input({ type: 'keydown', key: random.pick(KEYS), repeat: true });
  else if (roll < 82) gestures.press(machine, random.pick(KEYS));
  else random.pick(extras)();
  machine.advance(random.pick([0, 0, 0, 1, 3, 20, 120]));
}

function checkTargets(targets: readonly Target[], bounds: Rect) {
  assert.equal(new Set(targets.map(({ id }) => id)).size, targets.length, 'two targets share an id');
  for (const target of targets) {
    const { id, x, y, width, height } = target;
    assert.ok(
      contains(bounds, { x, y }) && contains(bounds, { x: x + width - 1, y: y + height - 1 }),
      `${id} is off the screen`,
    );
    const hit = targets.findLast((other) => contains(other, centreOf(target)));
    assert.equal(hit?.id, id, `a click at the centre of ${id} hits ${hit?.id}`);
  }
}

function checkWords({ machine, app: { system } }: Subject) {
  const { language, title, lines } = machine.describe()!;
  const { scene, message } = system.stage;
  if (!machine.isTouchScreen || language !== 'en' || scene.id === 'keys') return;
  const texts = [title, ...lines, system.stage.read(message ?? '')];
  assert.deepEqual(texts.filter(namesKeys), [], 'a touch screen names a key');
}

function checkArrowsReachEverything(all: readonly Target[], random: Random) {
  const targets = focusable(all);
  if (targets.length === 0) return;
  const reached = new Set([random.pick(targets)]);
  for (const from of reached) {
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
      reached.add(targetInDirection(from, DIRECTION_KEYS[key]!, targets) ?? from);
    }
  }
  assert.deepEqual(
    targets.filter((target) => !reached.has(target)).map(({ id }) => id),
    [],
    'the arrows cannot reach these',
  );
}

/** Sends `count` random inputs to one subject, then leaves whatever screen that ends on. */
export function pester(start: (random: Random) => Subject, seed: number, count: number, tally: Tally) {
  const random = new Random(seed);
  const subject = start(random);
  const { machine } = subject;
  const { stage } = subject.app.system;
  stage.onMisfit = (problem) => assert.fail(problem);
  stage.onShortened = (text) => assert.fail(`Cut short: ${text}`);
  let step = 0;
  try {
    for (; step < count; step++, tally.inputs++) {
      const [before, wasTurned] = [stage.scene, machine.isTurned];
      randomInput(subject, random);
      subject.checkStored();
      const screen = `${machine.model.id} ${stage.scene.id}`;
      if (machine.isUpright) tally.upright.add(stage.scene.id);
      const isNew = !tally.screens.has(screen);
      tally.screens.add(screen);
      // Drawing costs more than all the rest, so it is done for every new scene and a share of the other inputs.
      if (isNew || stage.scene !== before || machine.isTurned !== wasTurned || random.below(8) === 0) {
        machine.frame();
        checkWords(subject);
        checkTargets(stage.targetsNow(), machine.bounds);
      }
      if (isNew || random.below(100) === 0) checkArrowsReachEverything(stage.targetsNow(), random);
      if (isNew || step === count - 1) {
        subject.leave();
        tally.escapes++;
      }
    }
  } catch (cause) {
    const scenes = stage.scenes.map(({ id }) => id).join(' > ');
    throw new Error(
      `Seed ${seed}, input ${step}, on ${machine.model.id}${machine.isUpright ? ' upright' : ''}${machine.isTouchScreen ? ' by touch' : ''}, in ${scenes}: ${String(cause)}`,
      { cause },
    );
  }
}
