import type { Cancel } from '../../../emu/clock.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import type { Move } from '../../table/rules.ts';
import type { GameTable } from '../../table/table.ts';
import { joinWords, t, tIn, type Phrase, type Words } from '../../text/phrase.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { dealNote } from './notes.ts';
import { TableScene } from './table-scene.ts';

const PAUSE_SECONDS = 0.45;

const SPOKEN_LABELS: Readonly<Record<string, Phrase | undefined>> = {
  first: t('To the start'),
  previous: t('One move back'),
  next: t('One move on'),
  last: t('To the end'),
};

const AT_THE_SIDE = ['previous', 'run', 'next', 'close'];
const SIDE_LABELS: typeof SPOKEN_LABELS = { previous: tIn('in a replay', 'Back'), next: tIn('in a replay', 'Next') };

/** A line of play to watch and step through. The player can take over at any point. */
export class ReplayScene extends TableScene {
  readonly id = 'replay';
  readonly interactive = false;
  readonly firstFocus = 'run';
  table: GameTable;
  private running = false;
  private stopPause?: Cancel;

  constructor(
    stage: Stage,
    game: LoadedGame,
    /** Any table on the deal. */
    private readonly source: GameTable,
    private readonly line: readonly Move[],
    step: number,
    private readonly heading: Phrase,
    /** Closes the replay, unless the player thinks again. */
    private readonly takeOver: (moves: readonly Move[]) => void,
  ) {
    super(stage, game);
    this.table = this.tableAt(step);
  }

  override get title(): Words {
    return this.heading;
  }

  run(): void {
    if (this.step === this.line.length) this.goTo(0);
    this.running = true;
    this.rested();
  }

  notes(): Words[] {
    return [dealNote(this.source.deal), this.progress()];
  }

  override targets(): Target[] {
    return super.targets().map((target) => ({ ...target, label: SPOKEN_LABELS[target.id] ?? target.label }));
  }

  openMenu(): void {}

  back(): void {
    this.stage.close(this);
  }

  override closed(): void {
    super.closed();
    this.pause();
  }

  sideButtons(): Command[] {
    return this.commands()
      .filter(({ id }) => AT_THE_SIDE.includes(id))
      .map((command) => ({ ...command, label: SIDE_LABELS[command.id] ?? command.label }));
  }

  protected barCommands(): Command[] {
    return this.commands().filter(({ id }) => !(this.stage.isTouchScreen && AT_THE_SIDE.includes(id)));
  }

  /** For a keyboard or a pad beside a touch screen, whose bar lacks some of them. */
  shortcuts(): Command[] {
    return this.commands();
  }

  private commands(): Command[] {
    const takeOver = (): void => {
      this.pause();
      this.takeOver(this.table.line);
    };
    const toggle = (): void => (this.running ? this.pause() : this.run());
    const stepOn = (): void => {
      this.pause();
      this.next();
    };
    return [
      { id: 'first', label: '◄◄', keys: ['PadL2', 'Home'], run: () => this.goTo(0) },
      { id: 'previous', label: ' ◄ ', keys: ['PadL', ',', 'Backspace'], run: () => this.goTo(this.step - 1) },
      { id: 'run', label: this.running ? t('Pause') : t('Play'), keys: ['p'], run: toggle },
      { id: 'next', label: ' ► ', keys: ['PadR', '.'], run: stepOn },
      { id: 'last', label: '►►', keys: ['PadR2', 'End'], run: () => this.goTo(this.line.length) },
      { id: 'take-over', label: t('Take over'), keys: ['t'], run: takeOver },
      { id: 'close', label: t('Close'), keys: ['Escape'], run: () => this.back() },
    ];
  }

  protected moved(): void {}

  protected rested(): void {
    this.stopPause?.();
    this.running &&= this.step < this.line.length;
    if (this.running) this.stopPause = this.stage.machine.after(PAUSE_SECONDS, () => this.next());
  }

  private get step(): number {
    return this.table.log.length;
  }

  private progress(): Phrase {
    return joinWords([this.heading, `${this.step}/${this.line.length}`], ' ');
  }

  private next(): void {
    if (this.step === this.line.length) return;
    const move = this.line[this.step];
    const name = this.nameMove(move);
    this.play(move);
    // The message may cover the note that counts the moves.
    if (!this.running) this.stage.tell(joinWords([this.progress(), name], ' · '));
  }

  private pause(): void {
    this.running = false;
    this.stopPause?.();
  }

  /** A fresh table, since undoing would add to Quinzaine's score. */
  private goTo(step: number): void {
    this.pause();
    this.table = this.tableAt(Math.max(0, step));
    this.view.moved?.();
    this.view.animate?.(() => {});
    this.stage.announce(this.progress());
  }

  private tableAt(step: number): GameTable {
    return this.source.after(this.line.slice(0, step));
  }
}
