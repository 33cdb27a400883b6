import { centreOf, contains, inset, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import type { Guide, GuideStep } from '../../collection/guide.ts';
import type { Move } from '../../table/rules.ts';
import { GameTable } from '../../table/table.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import { drawBar } from '../../ui/bar.ts';
import { button, buttonHeight } from '../../ui/button.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import type { GuideContext } from '../play/guide-offer.ts';
import { TableScene } from '../play/table-scene.ts';
import { ARROW_SIZE, arrowArea, drawArrowAt, drawMentioned } from './marks.ts';
import { overlap, placePanel, type Panel } from './panel.ts';

const NEXT = 'guide-next';
const SKIP = 'guide-skip';
const NARROWEST_BUTTON = 36;
const FOLLOW_THE_ARROW = t('Not that one just now. Follow the red arrow.');

const movesOf = ({ move = [] }: GuideStep): readonly Move[] => (typeof move === 'string' ? [move] : move);

/** A guided opening. It lies over the real game, on a table of its own, and stores nothing of what is played there. */
export class GuideScene extends TableScene {
  readonly id = 'guide';
  readonly interactive = true;
  readonly table: GameTable;
  private index = 0;
  /** What follows once the table is at rest. Until then nothing is ringed. */
  private whenRested?: () => void;
  /** The ids of the targets that make this step's move. */
  private ringed: readonly string[] = [];
  /** The one of those that the player has chosen, while the move waits for another. */
  private chosen?: string;
  private placed?: { readonly key: string; readonly panel: Panel };

  constructor(
    stage: Stage,
    game: LoadedGame,
    private readonly guide: Guide,
    private readonly context: GuideContext,
  ) {
    super(stage, game);
    this.table = new GameTable(game.rules, guide.deal, [], guide.options);
    // A faulty guide fails here, and not half way with the player unable to go on.
    this.table.after(guide.steps.flatMap((step) => [...(step.before ?? []), ...movesOf(step)]));
  }

  override get title(): Words {
    return t('Learn to play {name}', { name: this.name });
  }

  begin(): void {
    this.stage.open(this);
    this.whenRested = () => this.enter(0);
    this.present();
  }

  notes(): Words[] {
    return [t('Step {step}/{steps}', { step: this.index + 1, steps: this.guide.steps.length })];
  }

  openMenu(): void {}

  /** Only the step's own move is played. */
  override play(move: Move): boolean {
    const { table, step, index } = this;
    const wanted = this.whenRested ? [] : movesOf(step);
    if (wanted.length > 0 && table.readMove(move) === table.readMove(wanted[0])) {
      this.whenRested = () => this.enter(index + 1);
      return super.play(...wanted);
    }
    this.putBack();
    if (step.isSecondAction && wanted.length > 0) this.stage.tell(this.secondActionAdvice());
    else this.nudge();
    return false;
  }

  override targetsFor(move: Move): string[] {
    return [...(this.step.targets ?? super.targetsFor(move))];
  }

  override targets(): Target[] {
    const { box, buttons } = this.panel;
    const usable = this.whenRested ? [] : [...this.ringed, ...(this.step.allows ?? [])];
    const refused = { passive: true, press: () => this.nudge(), drag: undefined, second: undefined, hover: undefined };
    const onTable = super
      .targets()
      .filter((target) => usable.includes(target.id) || !contains(box, centreOf(target)))
      .map((target) => (usable.includes(target.id) ? this.noting(target) : { ...target, ...refused }));
    // It keeps clicks from what lies under the panel, and is drawn after the table's own buttons.
    const words = {
      ...box,
      id: 'guide-text',
      label: this.text,
      passive: true,
      press() {},
      draw: (pen: Pen) => this.drawPanel(pen),
    };
    return [
      ...onTable,
      words,
      // As pieces, so that a double click takes one step.
      ...this.commands().map((command, index) => ({
        ...button(command, buttons[index], { narrow: true, isDefault: command.id === NEXT }),
        isPiece: true,
      })),
    ];
  }

  override draw(pen: Pen): void {
    super.draw(pen);
    if (this.view.menuAnchor) return;
    const bar = this.barArea();
    drawBar(pen, bar);
    pen.text(this.title, inset(bar, 4, 0), { ink: pen.roles.barText, shorten: true });
  }

  override describe(): Words[] {
    return [this.text, ...super.describe()];
  }

  /** A message must not hide what it tells the player to follow. */
  override messageTop(): number {
    const { bounds, message } = this.stage;
    const usual = super.messageTop();
    if (!message) return usual;
    const extra = (NARROW.wrap(this.stage.read(message), bounds.width - 3).length - 1) * LINE;
    const marked = this.areasOf([...this.ringed, ...(this.step.shows ?? [])]);
    const inView = [this.panel.box, ...marked.map((area) => inset(area, -ARROW_SIZE))];
    for (let top = usual; top - extra >= bounds.y; top--) {
      if (inView.every(({ y, height }) => y + height <= top - extra || y >= top + MESSAGE_HEIGHT)) return top;
    }
    return usual;
  }

  override miss(at: Point): void {
    if (!contains(this.panel.box, at)) super.miss(at);
  }

  back(byKey: boolean): void {
    const { stage } = this;
    if (this.putBack() || !byKey) return;
    const exit = this.isLast ? NEXT : SKIP;
    // The pad's B is also a second action, and one press too many must not end the guide.
    if (stage.device === 'pad' && stage.focusedId !== exit) stage.focus.moveTo(exit);
    else this.leave();
  }

  override closed(): void {
    super.closed();
    this.whenRested = undefined;
  }

  /** No clock runs in a guide. */
  protected override isHidden(): boolean {
    return true;
  }

  protected barCommands(): Command[] {
    return [];
  }

  protected moved(): void {}

  protected rested(): void {
    const { whenRested } = this;
    this.whenRested = undefined;
    whenRested?.();
  }

  private get step(): GuideStep {
    return this.guide.steps[this.index];
  }

  private get isLast(): boolean {
    return this.index === this.guide.steps.length - 1 && this.step.move === undefined;
  }

  private get text(): Words {
    const { text, isSecondAction } = this.step;
    return isSecondAction ? joinWords([text, this.secondActionAdvice()], ' ') : text;
  }

  private get panel(): Panel {
    const { stage, step } = this;
    const text = stage.read(this.text);
    const key = JSON.stringify([text, this.index, stage.bounds, this.bounds, this.ringed]);
    // It keeps its place through a step, unless a ringed card goes under it.
    const kept = this.placed?.key === key ? this.placed.panel : undefined;
    if (kept && (this.whenRested || this.areasOf(this.ringed).every((area) => overlap(area, kept.box) === 0)))
      return kept;
    const targets = this.view.targets();
    const panel = placePanel(stage.bounds, {
      text,
      buttonWidths: this.commands().map(({ label }) =>
        Math.max(NARROWEST_BUTTON, NARROW.measure(stage.read(label)) + 10),
      ),
      buttonHeight: buttonHeight(stage),
      ringed: [
        ...this.areasOf([...this.ringed, ...(step.shows ?? []), ...(step.allows ?? [])]),
        ...this.areasOf(this.ringed).map((area) => arrowArea(area, stage.bounds)),
      ],
      inPlay: targets.filter(({ passive }) => !passive),
      others: targets.filter(({ passive }) => passive),
    });
    this.placed = { key, panel };
    return panel;
  }

  /** The ringed targets that are there, and still to be chosen. */
  private get toChoose(): string[] {
    const present = new Set(this.view.targets().map(({ id }) => id));
    const ids = this.ringed.filter((id) => present.has(id));
    return ids.length > 1 ? ids.filter((id) => id !== this.chosen) : ids;
  }

  private noting(target: Target): Target {
    const press = (): void => {
      const { index, stage } = this;
      this.chosen = this.ringed.includes(target.id) && this.chosen !== target.id ? target.id : undefined;
      target.press();
      const isHalfMade = this.chosen === target.id && this.index === index && !this.whenRested;
      if (isHalfMade && stage.scene === this) stage.focus.moveTo(this.toChoose.at(0) ?? target.id);
    };
    return { ...target, press };
  }

  private putBack(): boolean {
    this.chosen = undefined;
    return this.view.cancel?.() ?? false;
  }

  private areasOf(ids: readonly string[]): Rect[] {
    return this.view.targets().flatMap((target) => (ids.includes(target.id) ? (target.outline ?? target) : []));
  }

  private commands(): Command[] {
    const skip = { id: SKIP, label: tIn('a guide', 'Skip'), run: () => this.leave() };
    if (this.isLast) return [{ id: NEXT, label: tIn('a guide', 'Play'), run: () => this.finish() }];
    const next = { id: NEXT, label: tIn('a guide', 'Next'), run: () => this.enter(this.index + 1) };
    // Skip keeps its place, so that it never appears under a pointer that has just pressed Next.
    return this.step.move === undefined ? [next, skip] : [skip];
  }

  private enter(index: number): void {
    const { before = [] } = this.guide.steps.at(index) ?? {};
    if (index === this.guide.steps.length) return this.finish();
    if (before.length === 0) return this.show(index);
    this.whenRested = () => this.show(index);
    super.play(...before);
  }

  private show(index: number): void {
    const { stage } = this;
    this.index = index;
    this.chosen = undefined;
    const move = movesOf(this.step).at(0);
    this.ringed = move === undefined ? [] : this.targetsFor(move);
    if (move !== undefined) this.showHint(move);
    else if (stage.scene === this) stage.focus.moveTo(NEXT);
    const labels = this.view.targets().flatMap(({ id, label }) => (this.ringed.includes(id) ? label : []));
    const ringed = labels.length > 0 ? [t('Ringed: {targets}.', { targets: joinWords(labels, '; ') })] : [];
    stage.announce(joinWords([this.text, ...ringed], ' '));
  }

  private nudge(): void {
    const { stage } = this;
    if (this.step.move === undefined)
      stage.tell(t('Read this, then choose {button}.', { button: this.commands()[0].label }));
    else stage.tell(FOLLOW_THE_ARROW);
    stage.focus.moveTo(this.toChoose.at(0) ?? NEXT);
  }

  private secondActionAdvice(): Words {
    const { device } = this.stage;
    const control = this.context.secondButton?.() ?? { keys: 'F', pad: 'B' }[device as string];
    if (device === 'touch') return t('Hold your finger on it.');
    return control ? t('Press {control}.', { control }) : t('Use the right button.');
  }

  private drawPanel(pen: Pen): void {
    const { surface, roles } = pen;
    const { box, text } = this.panel;
    const shown = this.whenRested ? [] : (this.step.shows ?? []);
    for (const target of this.view.targets().filter(({ id }) => shown.includes(id))) {
      if (this.ringed.length === 0) pen.mark(target);
      else drawMentioned(pen, target);
    }
    const [next] = this.whenRested ? [] : this.areasOf(this.toChoose.slice(0, 1));
    if (next) drawArrowAt(pen, next, [box, ...this.view.targets()]);
    surface.fill(box, roles.paper);
    surface.outline(box, roles.shadow);
    surface.outline(inset(box, 1), roles.message);
    pen.paragraph(this.text, text, { ink: roles.text });
  }

  private leave(): void {
    this.stage.close(this);
    this.context.done();
    this.stage.tell(t('You can take the guide again from the rules.'));
  }

  private finish(): void {
    this.stage.close(this);
    this.context.done();
    if (this.context.play) this.context.play();
    else this.stage.tell(t('Now this game is yours.'));
  }
}
