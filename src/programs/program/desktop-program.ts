/** A program as the desktop runs it: with a way out, a name for a high score, and another go. */
import type { Cancel } from '../../../emu/clock.ts';
import type { InputEvent } from '../../../emu/input/events.ts';
import { contains, rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import type { ProgramResult } from '../../collection/game.ts';
import { LAST_DEAL } from '../../table/deal.ts';
import { earnsPlace, hasRankedScore, withEntry } from '../../table/scores.ts';
import { joinWords, t } from '../../text/phrase.ts';
import { menu } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import { optionsCommand } from '../boxes/options.ts';
import { EndBox } from '../boxes/end-box.ts';
import { scoresCommand } from '../boxes/scores-command.ts';
import { savesFile, scoresFile } from '../files.ts';
import { unusedId } from '../play/attempts.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { ProgramScene } from './program-scene.ts';

const MENU_KEYS = ['Escape', 'F10', 'PadSelect'];
/** A finger or a mouse has no spare button, so it opens the menu by holding this corner. */
const MENU_CORNER = rect(0, 0, 32, 32);
const HOLD_SECONDS = 1;

export class DesktopProgram extends ProgramScene {
  private cancelHold?: Cancel;

  constructor(
    system: System,
    private readonly routes: Routes,
    listing: Listing,
    seed: number = 1 + system.random.below(LAST_DEAL),
  ) {
    super(system, listing, seed, (result) => this.showResult(result));
  }

  override receive(event: InputEvent): void {
    const { machine } = this.system;
    const isInCorner = contains(MENU_CORNER, machine.mouse);
    if ('key' in event && MENU_KEYS.includes(event.key)) {
      if (event.type === 'keydown' && !event.repeat) this.openMenu();
      return;
    }
    if (event.type !== 'move' || !isInCorner) this.cancelHold?.();
    if (event.type === 'down' && isInCorner) this.cancelHold = machine.after(HOLD_SECONDS, () => this.openMenu());
    super.receive(event);
  }

  sideButtons(): Command[] {
    return [{ id: 'menu', label: t('Menu'), run: () => this.openMenu() }];
  }

  private commands(): Command[] {
    const { system, routes, listing } = this;
    return [
      { id: 'new', label: t('New game'), keys: ['n'], run: () => routes.run(listing) },
      { ...scoresCommand(system, listing), keepsOpen: true },
      { id: 'quit', label: t('Quit'), keys: ['q'], run: () => routes.leave(listing) },
    ];
  }

  private openMenu(): void {
    const { system, title } = this;
    const commands = (): Command[] => [
      { id: 'resume', label: t('Play on'), run: () => {} },
      ...this.commands().toSpliced(2, 0, optionsCommand(system)),
    ];
    if (this.isRunning) menu(system.stage, { id: 'game-menu', title, commands });
  }

  private showResult({ score, won }: ProgramResult): void {
    const { system, listing } = this;
    const { stage, fileStore } = system;
    const result = t('Score: {score}.', { score });
    const isRanked = hasRankedScore({ rules: listing, status: won ? 'won' : 'lost', score });
    const entry = { id: unusedId(system, listing), name: '', score, won, deal: this.seed, day: system.host.today() };
    stage.announce(joinWords([won ? t('You win!') : t('Game over'), result], ' · '));
    if (isRanked && earnsPlace(listing, fileStore.read(scoresFile(listing)).entries, entry))
      fileStore.update(savesFile(listing), (all) => ({ ...all, unnamed: withEntry(listing, all.unnamed, entry) }));
    const next = this.commands().filter(({ id }) => id !== 'scores');
    EndBox.open(system, { listing, won, result, next, entry: isRanked ? entry : undefined });
  }
}
