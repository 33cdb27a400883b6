import type { Cancel } from '../../../emu/clock.ts';
import type { Game } from '../../games/game.ts';
import type { Move } from '../../table/rules.ts';
import { Table, type Deal } from '../../table/table.ts';
import { joinWords, say, type Phrase, type Words } from '../../text/phrase.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { dealNote } from './notes.ts';
import { TableScene } from './table-scene.ts';

const PAUSE_SECONDS = 0.45;

const SPOKEN_LABELS: Readonly<Record<string, Phrase | undefined>> = {
  first: say('To the start', 'Au début'),
  previous: say('One move back', 'Un coup en arrière'),
  next: say('One move on', 'Un coup en avant'),
  last: say('To the end', 'À la fin'),
};

/** A line of play to watch and step through. The player can take over at any point. */
export class ReplayScene extends TableScene {
  readonly id = 'replay';
  readonly interactive = false;
  readonly firstFocus = 'run';
  table: Table;
  private running = false;
  private stopPause?: Cancel;

  constructor(
    stage: Stage,
    game: Game,
    private readonly deal: Deal,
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
    return [dealNote(this.deal), this.progress()];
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

  protected barCommands(): Command[] {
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
      { id: 'run', label: this.running ? say('Pause', 'Pause') : say('Play', 'Lire'), keys: ['p'], run: toggle },
      { id: 'next', label: ' ► ', keys: ['PadR', '.'], run: stepOn },
      { id: 'last', label: '►►', keys: ['PadR2', 'End'], run: () => this.goTo(this.line.length) },
      { id: 'take-over', label: say('Take over', 'Reprendre'), keys: ['t'], run: takeOver },
      { id: 'close', label: say('Close', 'Fermer'), keys: ['Escape'], run: () => this.back() },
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
    this.rearrange();
    this.stage.announce(this.progress());
  }

  private tableAt(step: number): Table {
    return new Table(this.game.rules, this.deal, this.line.slice(0, step));
  }
}
