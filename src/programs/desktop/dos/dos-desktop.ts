import { contains, inset } from '../../../../emu/video/geometry.ts';
import { t, tIn, type Words } from '../../../text/phrase.ts';
import { CLOSE, commandTarget, suitsFingers } from '../../../ui/button.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import type { Command, Scene, Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import { optionsCommand } from '../../boxes/options.ts';
import type { Routes } from '../../routes.ts';
import type { System } from '../../system.ts';
import { Carrier } from '../carrier.ts';
import { deskMenu, diskCommand, fileMenu, launchCommands, todayCommand } from '../commands.ts';
import { Drive, GAMES, pathOf, READ_ME, ROOT, type DiskEntry } from '../drive.ts';
import { askToDelete, showFile } from '../file-boxes.ts';
import { MenuBar } from '../menu-bar.ts';
import type { SystemDesktop } from '../system-desktop.ts';
import { CGA_SKIN } from './cga-skin.ts';
import { keyBar } from './keys.ts';
import { layOutDos } from './layout.ts';
import { Pane, type PaneHost, type Placing } from './pane.ts';
import { PC_SKIN } from './pc-skin.ts';
import { Prompt, type PromptHost } from './prompt.ts';
import type { Skin } from './skin.ts';

const PRODUCT = 'Low Rez Patience';

/** The desktop of the PC and of CGA: two panes of files over a prompt, whose folder is that of the second pane. */
class DosDesktop implements SystemDesktop, PaneHost, PromptHost {
  readonly stage: Stage;
  readonly drive: Drive;
  readonly carrier: Carrier;
  private readonly left: Pane;
  private readonly right: Pane;
  private readonly prompt: Prompt;
  private readonly bar: MenuBar;
  /** The second pane has the room of both. */
  private isDiskWhole = false;
  /** The entry that the bar stays on while the focus and the pointer are elsewhere. */
  private lastCursor?: string;

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
  ) {
    const { stage } = system;
    this.stage = stage;
    this.drive = new Drive(system, routes, 'EXE');
    this.carrier = new Carrier(system, (at) => contains(layOutDos(stage).trash, at));
    this.left = new Pane(this, GAMES, ['scroll-up', 'scroll-down']);
    this.right = new Pane(this, ROOT, ['less', 'more']);
    this.prompt = new Prompt(system, this);
    const menus = [deskMenu(system), fileMenu(system, routes, () => [this.diskCommand()])];
    this.bar = new MenuBar(stage, menus, { ...optionsCommand(system), id: 'options-menu' }, () => this.skin().menus);
  }

  get folder(): string {
    return this.right.folder;
  }

  set folder(folder: string) {
    this.right.go(folder);
  }

  get field(): Scene['field'] {
    return this.prompt.field;
  }

  /** A script that has pressed a letter goes on to name a target of what that letter opens. */
  get presumed(): string | undefined {
    return this.prompt.pending?.id;
  }

  /** Brings the programs into view. */
  reset(): void {
    this.prompt.close();
    this.isDiskWhole = false;
    this.lastCursor = undefined;
    if (this.left.folder !== GAMES) this.left.go(GAMES);
  }

  skin(): Skin {
    return this.stage.machine.model.colours === 4 ? CGA_SKIN : PC_SKIN;
  }

  commands(): Command[] {
    const { system, routes } = this;
    return [
      ...launchCommands(system, routes),
      todayCommand(system, routes),
      this.diskCommand(),
      optionsCommand(system),
    ];
  }

  pointAt(id: string): void {
    this.lastCursor = id;
    // Enter then opens the entry that the bar is on.
    if (this.prompt.isEmpty) this.stage.focus.moveTo(id);
  }

  refocus(): void {
    const id = this.cursor()?.id;
    if (id) this.stage.focus.moveTo(id);
  }

  open(entry: DiskEntry, pane: Pane): void {
    const { stage, prompt } = this;
    this.lastCursor = entry.id;
    prompt.close();
    if (entry.kind === 'program') return entry.run?.();
    if (entry.kind === 'stored') return showFile(this.system, entry);
    if (entry.kind === 'text') return prompt.run(`TYPE ${pathOf(entry.folder, entry.name)}`);
    const from = pane.folder;
    pane.go(entry.name === '..' ? ROOT : entry.name);
    const entries = this.entriesOf(pane);
    this.lastCursor = (entries.find(({ name }) => name === from) ?? entries[0]).id;
    stage.focus.moveTo(this.lastCursor);
    stage.announce(pane.describe());
  }

  targets(): Target[] {
    const { stage, prompt, right } = this;
    if (prompt.isOpen) return prompt.targets();
    const placings = this.placings();
    const title = right.titleBar(placings.get(right)!);
    const others = [
      ...[...placings].flatMap(([pane, placing]) => pane.targets(placing)),
      ...(suitsFingers(stage) ? [] : [{ ...commandTarget(this.diskCommand(), title), draw() {} }]),
      ...keyBar(stage, this.skin(), layOutDos(stage).keyBar, this.barCommands()),
      ...this.bar.targets(),
    ];
    // The prompt is first, so that Tab goes on from its field to all the rest.
    return [...prompt.targets(), ...(prompt.pending ? others.map((target) => this.afterLetter(target)) : others)];
  }

  draw(pen: Pen): void {
    const { stage, prompt, carrier } = this;
    const skin = this.skin();
    pen.surface.clear(skin.inks.paper);
    prompt.draw(pen);
    if (prompt.isOpen) return;
    const { menuBar, trash } = layOutDos(stage);
    const cursor = this.cursor()?.id;
    for (const [pane, placing] of this.placings())
      pane.draw(pen, placing, cursor, pane === this.right && stage.activeId === 'disk');
    skin.menuBar(pen, menuBar);
    const last = this.bar.targets().at(-1) ?? menuBar;
    if (last.x + last.width + NARROW.measure(PRODUCT) + 6 < menuBar.width)
      pen.text(PRODUCT, inset(menuBar, 3, 0), { ink: skin.menus.inks(pen).barText, align: 'right' });
    if (!carrier.outline) return;
    const isOver = contains(trash, stage.machine.mouse);
    skin.key(pen, { ...trash, height: layOutDos(stage).keyBar.y - trash.y }, '', t('Drop here to delete'), isOver);
    pen.surface.outline(carrier.outline, pen.paints.red);
  }

  describe(): Words[] {
    const { prompt } = this;
    const lines = prompt.isOpen ? prompt.describe() : [...this.placings().keys()].map((pane) => pane.describe());
    return [t('The desktop'), ...lines];
  }

  shortcuts(): Command[] {
    const page = (direction: number, keys: string[]): Command => {
      const run = (): void => (this.prompt.isOpen ? this.prompt : this.activePane().scroller).page(direction);
      return { id: keys[0], label: '', keys, run };
    };
    return [page(-1, ['PageUp', 'PadL']), page(1, ['PageDown', 'PadR'])];
  }

  sideButtons(): Command[] {
    return [this.bar.sideButton()];
  }

  key(key: string): boolean {
    // The key may take the focus away from the panes.
    const entry = this.prompt.isOpen ? undefined : this.cursor();
    this.lastCursor = entry?.id ?? this.lastCursor;
    if (key !== 'Delete' || !entry) return this.prompt.key(key);
    askToDelete(this.system, entry);
    return true;
  }

  back(): void {
    if (this.prompt.isOpen) this.prompt.back();
    else this.showBothPanes();
  }

  miss(): void {}

  /** A click after a lone letter shows that it was meant as a shortcut, and is no start of a command. */
  private afterLetter(target: Target): Target {
    const press = (): void => {
      const isOnDisk = this.entriesOf(this.right).some(({ id }) => id === target.id);
      if (isOnDisk && this.prompt.pending?.id === 'disk') this.isDiskWhole = true;
      this.prompt.close();
      target.press();
    };
    return { ...target, press };
  }

  private placings(): Map<Pane, Placing> {
    const { left, right } = this;
    const layout = layOutDos(this.stage);
    if (this.isDiskWhole) return new Map([[right, { box: layout.panes, prefix: '', isWhole: true }]]);
    // The programs keep their ids in the first pane, and all else in the second.
    const repeater = left.folder !== right.folder ? undefined : left.folder === GAMES ? right : left;
    return new Map([
      [left, { box: layout.left, prefix: repeater === left ? 'other-' : '' }],
      [right, { box: layout.right, prefix: repeater === right ? 'other-' : '' }],
    ]);
  }

  private entriesOf(pane: Pane): DiskEntry[] {
    const placing = this.placings().get(pane);
    return placing ? pane.entries(placing.prefix) : [];
  }

  private cursor(): DiskEntry | undefined {
    const { stage, lastCursor } = this;
    const entries = [this.left, this.right].flatMap((pane) => this.entriesOf(pane));
    const [found] = [stage.focusedId, lastCursor].flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
    return found ?? entries.find(({ name }) => name !== '..');
  }

  private activePane(): Pane {
    const id = this.cursor()?.id;
    return this.entriesOf(this.left).some((entry) => entry.id === id) ? this.left : this.right;
  }

  private showBothPanes(): void {
    this.isDiskWhole = false;
    this.prompt.close();
    this.lastCursor = this.entriesOf(this.left).find(({ name }) => name !== '..')?.id;
    if (this.lastCursor) this.stage.focus.moveTo(this.lastCursor);
  }

  private diskCommand(): Command {
    return diskCommand(() => {
      const { right, stage } = this;
      this.prompt.close();
      this.isDiskWhole = true;
      right.go(ROOT);
      stage.focus.moveTo(this.entriesOf(right)[0].id);
      stage.announce(right.describe());
    });
  }

  private barCommands(): Command[] {
    const { system, routes, stage, prompt } = this;
    const remove = (): void => {
      const entry = this.cursor();
      if (entry?.kind === 'stored') askToDelete(system, entry);
      else stage.tell(t('Choose a data file to delete it, or drag it here.'));
    };
    const readMe = (): void => {
      const listing = this.cursor()?.listing;
      const texts = this.drive.fixed.filter(({ kind }) => kind === 'text');
      const [text] = [listing?.id, listing?.suite].flatMap((id) => texts.find((each) => each.listing?.id === id) ?? []);
      prompt.run(`TYPE ${pathOf(text?.folder ?? ROOT, READ_ME)}`);
    };
    const close = { id: 'close', label: CLOSE, keys: ['Escape'], run: () => this.showBothPanes() };
    const middle = suitsFingers(stage)
      ? this.diskCommand()
      : { id: 'read-me', label: READ_ME, keys: ['F3'], run: readMe };
    return [
      { id: 'help', label: tIn('at the prompt', 'Help'), keys: ['F1'], run: () => prompt.run('HELP') },
      { ...todayCommand(system, routes), keys: ['F2'] },
      this.isDiskWhole ? close : middle,
      { id: 'trash', label: t('Delete'), keys: ['Delete'], run: remove },
      { ...optionsCommand(system), keys: ['F10'] },
    ];
  }
}

/** The prompt keeps its history while a program runs. */
const desktops = new WeakMap<System, DosDesktop>();

export function openDesktop(system: System, routes: Routes): SystemDesktop {
  const desktop = desktops.get(system) ?? new DosDesktop(system, routes);
  desktops.set(system, desktop);
  desktop.reset();
  return desktop;
}
