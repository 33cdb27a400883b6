// A plain program, with no collection, made of nothing but the public exports.
import { click, Machine, press, rect, Surface, typeText } from 'lowrez-patience/machine';
import * as toolkit from 'lowrez-patience/toolkit';
import { expect, test } from 'vitest';

const { alert, barTargets, button, DECLINE, drawBar, menu, NAME_LETTERS, Pages, PAINTS, TextEntry } = toolkit;

class Guests extends toolkit.Window {
  readonly id = 'guests';
  readonly title = 'Guests';
  private readonly list = new toolkit.ScrollingList(this.stage);

  constructor(
    stage: toolkit.Stage,
    private readonly names: string[],
  ) {
    super(stage, { width: 160, height: 120 });
  }

  override targets() {
    const rows = this.list.targets(this.names, { area: this.body, rowHeight: 15 }, (name, cell, index) => {
      const remove = { id: 'remove', label: 'Remove', run: () => this.names.splice(index, 1) };
      const run = () => alert(this.stage, { id: 'sure', icon: 'question', title: name, choices: [remove, DECLINE] });
      return button({ id: name, label: name, run }, cell);
    });
    return [...rows, ...super.targets()];
  }

  describe() {
    return [`${this.names.length} guests`];
  }

  protected drawBody() {}
}

function start(model: 'st' | 'pc' | 'cga') {
  const machine = new Machine({ model });
  const names = Array.from({ length: 12 }, (_, index) => `Guest ${index + 1}`);
  const stage = new toolkit.Stage(machine);
  stage.onMisfit = (problem) => expect.fail(problem);
  const entry = { id: 'name', title: 'Name', prompt: () => 'Who?', promptLines: 1, alphabet: NAME_LETTERS, longest: 8 };
  const commands = () => [
    {
      id: 'add',
      label: 'Add',
      run: () => stage.open(new TextEntry(stage, { ...entry, done: (name) => names.push(name) })),
    },
    { id: 'list', label: 'List', run: () => stage.open(new Guests(stage, names)) },
  ];
  const open = {
    id: 'menu',
    label: 'Menu',
    keys: ['m'],
    run: () => menu(stage, { id: 'main', title: 'Main', commands }),
  };
  machine.run(() => stage);
  machine.setPalette(PAINTS[model].palette);
  stage.show({
    id: 'home',
    title: 'Guest book',
    targets: () => barTargets(stage, [open]),
    draw(pen) {
      pen.surface.clear(pen.roles.desktop);
      pen.text('Guest book', rect(0, 40, stage.bounds.width, 10), { ink: pen.roles.feltText, align: 'centre' });
      drawBar(pen, stage.barBounds);
    },
  });
  const each =
    (act: (machine: Machine, what: string) => void) =>
    (...all: string[]) => {
      for (const what of all) {
        act(machine, what);
        machine.settle();
        machine.frame();
      }
    };
  return { machine, stage, names, click: each(click), press: each(press), type: each(typeText) };
}

test.each(['st', 'pc', 'cga'] as const)('on %s, a menu, text entry, a list in a window and an alert work', (model) => {
  const user = start(model);
  user.click('menu', 'add');
  user.type('ZOÉ');
  user.press('Enter');
  expect(user.names.at(-1)).toBe('ZOÉ');
  user.press('m', 'ArrowDown', 'Enter', ...Array<string>(12).fill('ArrowDown'));
  expect(user.machine.describe()).toMatchObject({ title: 'Guests', lines: ['13 guests'], focus: 'ZOÉ' });
  user.press('Enter');
  user.click('remove');
  expect(
    user.machine
      .targets()
      .map(({ id }) => id)
      .slice(0, 5),
  ).toEqual(user.names.slice(7, 12));
});

test('text too long for an alert or a page is all there, on further pages', () => {
  const user = start('st');
  const text = Array.from({ length: 40 }, (_, line) => `Line ${line}`).join('\n');
  for (const open of [
    () => toolkit.warn(user.stage, text),
    () => user.stage.open(new Pages(user.stage, 'p', 'P', [['A', text]])),
  ]) {
    const drawn = new Set<string>();
    open();
    for (let page = 0; page < 4; page++) {
      const surface = new Surface(320, 200);
      surface.text = (_font, line) => drawn.add(line).size;
      user.stage.draw(surface);
      user.click('more');
    }
    expect([...drawn]).toEqual(expect.arrayContaining(text.split('\n')));
    user.press('Escape');
  }
});
