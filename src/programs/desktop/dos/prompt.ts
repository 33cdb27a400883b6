import { inset, type Rect } from '../../../../emu/video/geometry.ts';
import { t, tIn, type Words } from '../../../text/phrase.ts';
import { OK } from '../../../ui/button.ts';
import { DIRECTION_KEYS } from '../../../ui/focus.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Command, Scene, Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { System } from '../../system.ts';
import type { DiskEntry, Drive } from '../drive.ts';
import { CHARACTER, Console } from './console.ts';
import { Interpreter, type Shell } from './interpreter.ts';
import { keyBar, keysHeight, screenKeys } from './keys.ts';
import { layOutDos } from './layout.ts';
import { LineEditor } from './line-editor.ts';
import { QuickKeys } from './quick-keys.ts';
import type { Skin } from './skin.ts';

export interface PromptHost {
  readonly drive: Drive;
  folder: string;
  skin(): Skin;
  /** The desktop's own, with their keys. */
  commands(): readonly Command[];
  /** The panes show again, and the focus should go back to them. */
  refocus(): void;
}

/** The prompt: one line under the panes, or the whole screen once it has something to show. */
export class Prompt implements Shell {
  /** It has the whole screen. */
  isOpen = false;
  /** The player has no keyboard, and has asked to type. */
  private hasKeys = false;
  private readonly stage: Stage;
  private readonly console: Console;
  private readonly line: LineEditor;
  private readonly interpreter: Interpreter;
  private readonly quick: QuickKeys;

  constructor(
    system: System,
    private readonly host: PromptHost,
  ) {
    const { stage } = system;
    this.stage = stage;
    this.console = new Console(stage);
    this.line = new LineEditor(stage);
    this.interpreter = new Interpreter(system, host.drive, this.console, this);
    this.quick = new QuickKeys(stage, () => host.commands());
    this.console.print('Low Rez DOS', true);
    this.console.print(t('HELP lists the commands.'));
    this.console.print('');
  }

  get folder(): string {
    return this.host.folder;
  }

  set folder(folder: string) {
    this.host.folder = folder;
  }

  /** A phone raises its keyboard for it, so there it waits to be asked. */
  get field(): Scene['field'] {
    const { stage } = this;
    const isWanted = stage.focus.id === 'prompt' && (this.hasKeys || !stage.isTouchScreen);
    return isWanted ? { text: this.line.text, hasFocus: true, wantsKeyboard: true } : undefined;
  }

  get isEmpty(): boolean {
    return this.line.text === '';
  }

  /** What a lone letter would do. */
  get pending(): Command | undefined {
    return this.isOpen ? undefined : this.quick.pending(this.line.text);
  }

  /** Goes back to the panes, and drops the line and any question. */
  close(): void {
    this.isOpen = this.hasKeys = false;
    this.interpreter.doomed = undefined;
    this.quick.stop();
    this.line.clear();
  }

  leaveFor(id?: string): void {
    const command = this.host.commands().find((each) => each.id === id);
    this.leave(command?.run);
  }

  launch(entry: DiskEntry): void {
    this.leave(entry.run);
  }

  answered(): void {
    const { stage } = this;
    this.isOpen = true;
    // Someone who types on the screen's keys keeps their place there.
    if (stage.scene.id === 'desktop' && !this.hasKeys) stage.focus.moveTo('prompt');
    const question = this.interpreter.doomed ? [this.interpreter.prompt] : [];
    stage.announce([...this.console.lastAnswer().slice(1), ...question].join('\n'));
  }

  /** As if it had been typed. */
  run(command: string): void {
    this.line.clear();
    this.interpreter.doomed = undefined;
    this.interpreter.run(command);
  }

  /** Returns true if it took the key. */
  key(key: string): boolean {
    const { line, isOpen, isEmpty, pending, quick, stage } = this;
    quick.stop();
    if (pending && (DIRECTION_KEYS[key] || key === 'Space')) {
      // The letter was a shortcut after all, and this key is for what it leads to.
      this.leave(pending.run);
      return false;
    }
    const isAtPrompt = stage.focus.id === 'prompt';
    const turnsPage = isEmpty && isOpen && isAtPrompt && this.hasMore() && (key === 'Space' || key === 'Enter');
    if (turnsPage) this.page(1);
    else if (key === 'Space' && (!isEmpty || (isOpen && isAtPrompt))) this.typeKey(' ');
    else if ([...key].length === 1 && (key !== '?' || !isEmpty)) this.typeKey(key);
    else if (key === 'Enter' && (!isEmpty || (isOpen && isAtPrompt))) this.enter();
    else if (key === 'Backspace' || (key === 'PadB' && !isEmpty)) this.erase();
    else if (key === 'Escape' && !isEmpty) line.clear();
    else if ((key === 'ArrowUp' || key === 'ArrowDown') && (!isEmpty || (isOpen && isAtPrompt)))
      this.recall(key === 'ArrowUp' ? 1 : -1);
    else return false;
    return true;
  }

  back(): void {
    if (this.interpreter.doomed) this.answer(false);
    else this.leave();
  }

  page(direction: number): void {
    this.console.page(direction, this.area, this.shownLine);
  }

  describe(): Words[] {
    return [...this.console.lastAnswer(), this.interpreter.prompt];
  }

  targets(): Target[] {
    const { stage } = this;
    const layout = layOutDos(stage);
    const prompt = { id: 'prompt', label: t('Command prompt'), press: () => this.choose(), draw() {} };
    if (!this.isOpen) return [{ ...layout.prompt, ...prompt }];
    const skin = this.host.skin();
    const keys = this.hasKeys ? screenKeys(stage, skin, layout.keyBar.y, (character) => this.type(character)) : [];
    return [
      { ...this.area, ...prompt, drag: () => this.console.drag() },
      ...keys,
      ...keyBar(stage, skin, layout.keyBar, this.barCommands()),
    ];
  }

  draw(pen: Pen): void {
    const { stage, line, shownLine } = this;
    const { inks } = this.host.skin();
    if (this.isOpen) return this.console.draw(pen, this.area, shownLine, inks);
    const area = layOutDos(stage).prompt;
    const text = `${shownLine}_`.slice(-Math.floor(area.width / CHARACTER.width));
    pen.text(text, area, { font: pen.bold, ink: stage.activeId === 'prompt' ? inks.bright : inks.text });
    const used = pen.bold.measure(text) + 6;
    const invitation = stage.isTouchScreen ? t('Tap to type a command') : t('Type HELP');
    const hint =
      line.text === '' ? (this.quick.isTypist && !stage.isTouchScreen ? '' : invitation) : this.pending?.label;
    const rest = inset({ ...area, x: used, width: area.width - used }, 2, 0);
    if (hint) pen.text(pen.read(hint), rest, { ink: inks.faint, align: 'right', shorten: true });
  }

  private get shownLine(): string {
    return this.interpreter.prompt + this.line.text;
  }

  private get area(): Rect {
    const { stage } = this;
    const bottom = layOutDos(stage).keyBar.y - (this.hasKeys ? keysHeight(stage) : 0);
    return { ...stage.bounds, y: 1, height: bottom - 1 };
  }

  private hasMore(): boolean {
    return this.console.hasMore(this.area, this.shownLine);
  }

  private leave(then?: () => void): void {
    this.close();
    this.host.refocus();
    then?.();
  }

  /** The prompt itself has been chosen. */
  private choose(): void {
    const { stage } = this;
    if (this.isOpen && this.hasMore()) return this.page(1);
    this.isOpen = this.quick.isTypist = true;
    this.hasKeys = stage.device === 'touch' || stage.device === 'pad';
    this.console.toEnd();
    if (stage.device === 'pad') stage.focus.moveTo('key-D');
  }

  private type(character: string): void {
    this.line.type(character);
    this.console.toEnd();
  }

  private typeKey(character: string): void {
    const { line } = this;
    this.type(character);
    this.stage.focus.moveTo('prompt');
    if (!this.isOpen) this.quick.watch(line.text, () => this.pending && this.leave(this.pending.run));
  }

  private erase(): void {
    this.line.erase();
    this.console.toEnd();
  }

  private recall(step: number): void {
    this.line.recall(step);
    this.console.toEnd();
  }

  private enter(): void {
    const { interpreter, quick } = this;
    const isAnswer = interpreter.doomed !== undefined;
    const line = this.line.take(!isAnswer);
    const shortcut = isAnswer ? undefined : quick.commandFor(line);
    if (shortcut) return this.leave(shortcut.run);
    quick.isTypist = true;
    interpreter.run(line);
  }

  private answer(isYes: boolean): void {
    this.line.clear();
    this.interpreter.run(this.interpreter.answerFor(isYes));
  }

  private barCommands(): Command[] {
    const earlier = {
      id: 'recall',
      label: tIn('at the prompt', 'Previous'),
      keys: ['F3', 'PadY'],
      run: () => this.recall(1),
    };
    const back = { id: 'close', label: tIn('at the prompt', 'Panes'), keys: ['Escape'], run: () => this.leave() };
    const ok = { id: 'ok', label: OK, keys: ['PadStart'], run: () => this.enter() };
    if (this.interpreter.doomed) {
      return [
        { id: 'cancel', label: t('No'), keys: ['Escape'], run: () => this.answer(false) },
        { id: 'delete', label: t('Yes'), run: () => this.answer(true) },
        ...(this.hasKeys ? [ok] : []),
      ];
    }
    if (!this.hasKeys) {
      const help = { id: 'help', label: tIn('at the prompt', 'Help'), keys: ['F1'], run: () => this.run('HELP') };
      const more = { id: 'more', label: t('More'), run: () => this.page(1) };
      return [back, help, earlier, more];
    }
    return [
      back,
      earlier,
      { id: 'key-space', label: tIn('a key', 'Space'), run: () => this.type(' ') },
      { id: 'erase', label: t('Erase'), keys: ['PadX'], run: () => this.erase() },
      ok,
    ];
  }
}
