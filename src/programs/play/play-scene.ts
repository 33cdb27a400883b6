import type { Move } from '../../table/rules.ts';
import type { GameTable } from '../../table/table.ts';
import { t, type Words } from '../../text/phrase.ts';
import { barTargets } from '../../ui/bar.ts';
import { menu } from '../../ui/menu.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { Adviser } from './adviser.ts';
import { gradeOnOffer } from '../dealer.ts';
import type { Attempt } from './attempt.ts';
import { gameCommands } from './commands.ts';
import { ControlPanel } from './control-panel.ts';
import { earlierOutcomeLine, endGame } from './ending.ts';
import { GuideOffer, isNewTo, rememberedGuide } from './guide-offer.ts';
import { dealNote, gradeNote, PRACTICE_NOTE } from './notes.ts';
import type { PlayContext } from './play-context.ts';
import { TableScene } from './table-scene.ts';
import type { ClockState } from '../../table/saves.ts';

const ON_THE_BAR = ['new', 'undo', 'redo', 'hint', 'rules'];
/** On a touch screen these leave the bar, where they are too small for a finger, for buttons beside the picture. */
const AT_THE_SIDE = ['menu', 'hint', 'undo'];
/** Rows for a finger do not all fit in the menu. These go last, so that Options and Quit need no scrolling. */
const RARE = ['review', 'keys', 'statistics', 'saved-games', 'share'];

/** The player's own game. */
export class PlayScene extends TableScene implements PlayContext {
  readonly id = 'game';
  readonly interactive = true;
  readonly adviser: Adviser;
  private readonly guideOffer: GuideOffer;
  /** The tab that made the last move shows the ending and asks for the name. */
  private endedElsewhere = false;

  constructor(
    readonly system: System,
    readonly routes: Routes,
    readonly attempt: Attempt,
  ) {
    super(system.stage, attempt.game);
    this.adviser = new Adviser(system, this, () => attempt.markPractice());
    const { about } = attempt.game;
    // A deal that was asked for by its number looks the same for everyone, and in every screenshot.
    const isWanted = (): boolean => attempt.save.kind !== 'chosen' && isNewTo(system, about);
    this.guideOffer = new GuideOffer(system, this, rememberedGuide(system, about), isWanted);
  }

  get table(): GameTable {
    return this.attempt.table;
  }

  override present(): void {
    if (this.table.status !== 'won') this.system.jukebox.sitDown(this.game.about);
    super.present();
    this.adviser.refresh();
  }

  restart(moves: readonly Move[] = []): void {
    this.view.cancel?.();
    this.attempt.restart(moves);
    this.present();
  }

  /** Shows what another tab has done with this game. */
  catchUp(): void {
    const { stage } = this;
    const news = this.attempt.catchUp();
    if (news === 'ended') {
      this.routes.leave(this.game.about);
      this.system.loader.whenDone(() => stage.tell(t('That game was ended in another tab.')));
    } else if (news === 'moved') {
      // Any open box is about the old position.
      stage.close(stage.scenes[1]);
      this.view.cancel?.();
      this.endedElsewhere = this.table.status !== 'playing';
      this.present();
      stage.tell(t('This game has moved on in another tab.'));
    }
  }

  notes(): Words[] {
    const { day, kind, practice } = this.attempt.save;
    const isOnlyWinnable = this.game.winnableDeals !== undefined && (kind === 'winnable' || kind === 'daily');
    return [
      dealNote(this.table.deal, day, isOnlyWinnable),
      ...(gradeOnOffer(this.game, this.system.settings, this.table.options)
        ? gradeNote(this.game, this.table.deal)
        : []),
      ...(practice ? [PRACTICE_NOTE] : []),
      ...this.adviser.lampNote,
    ];
  }

  wait(loading: Promise<unknown>, done: () => void): void {
    this.system.loader.wait(loading, done);
  }

  openMenu(): void {
    const { stage, title } = this;
    const commands = (): Command[] => gameCommands(this);
    if (this.view.menuAnchor) return stage.open(new ControlPanel(this, commands));
    const isRare = ({ id }: Command): number => Number(stage.isTouchScreen && RARE.includes(id));
    const bar = (): Target[] => barTargets(stage, this.barCommands());
    menu(stage, {
      id: 'game-menu',
      title,
      commands: () => commands().sort((first, second) => isRare(first) - isRare(second)),
      // The bar moves when the monitor is turned.
      get anchor() {
        return bar().find(({ id }) => id === 'menu');
      },
    });
  }

  override targets(): Target[] {
    return [...super.targets(), ...this.guideOffer.targets(super.messageTop())];
  }

  override messageTop(): number {
    return this.guideOffer.messageTop(super.messageTop());
  }

  shortcuts(): Command[] {
    return [this.menuCommand(), ...gameCommands(this)];
  }

  sideButtons(): Command[] {
    const commands = this.shortcuts();
    return AT_THE_SIDE.flatMap((id) => commands.findLast((command) => command.id === id) ?? []);
  }

  back(byKey: boolean): void {
    if (!this.adviser.cancelHint() && !this.backOut() && byKey) this.openMenu();
  }

  override closed(): void {
    this.system.jukebox.leave();
    super.closed();
    this.adviser.stop();
  }

  protected override isHidden(): boolean {
    return this.system.host.isHidden();
  }

  protected override storedClock(): ClockState | undefined {
    return this.attempt.save.clock;
  }

  protected override storeClock(state: ClockState): void {
    this.attempt.storeClock(state);
  }

  protected barCommands(): Command[] {
    if (this.view.menuAnchor) return [];
    const onTheBar = gameCommands(this).filter(({ id }) => ON_THE_BAR.includes(id));
    return [
      this.menuCommand(),
      ...onTheBar.map((command) => (command.id === 'new' ? { ...command, label: t('New') } : command)),
    ].filter(({ id }) => !(this.stage.isTouchScreen && AT_THE_SIDE.includes(id)));
  }

  protected moved(): void {
    this.endedElsewhere = false;
    this.attempt.moved(this.clock.state);
    this.adviser.refresh();
    this.adviser.seekPar();
  }

  protected rested(): void {
    if (this.table.status === 'playing') this.view.settled?.();
    else if (this.attempt.save.concluded || this.endedElsewhere) this.stage.tell(earlierOutcomeLine(this));
    else endGame(this);
  }

  private menuCommand(): Command {
    return { id: 'menu', label: t('Menu'), keys: ['m', 'F10', 'PadStart'], run: () => this.openMenu() };
  }
}
