/** What both desktops offer in their menus and by keys. */
import { t, tIn } from '../../text/phrase.ts';
import { menu } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import { aboutCommand } from '../boxes/about.ts';
import { keysCommand } from '../boxes/help.ts';
import { savedGamesCommand } from '../boxes/saved-games.ts';
import { scoresCommand } from '../boxes/scores-command.ts';
import { fileCommands } from '../boxes/share.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { TODAY } from './daily-results.ts';
import type { BarMenu } from './menu-bar.ts';
import { programId, programsOf } from './programs.ts';
import { TodayWindow } from './today-window.ts';

export const todayCommand = (system: System, routes: Routes): Command => ({
  id: 'today',
  label: TODAY,
  keys: ['t'],
  run: () => system.stage.open(new TodayWindow(system, routes)),
});

export const diskCommand = (run: () => void): Command => ({ id: 'disk', label: t('Disk A'), keys: ['d'], run });

export const launchCommands = (system: System, routes: Routes): Command[] =>
  programsOf(system.collection).map((listing) => ({
    id: programId(listing),
    label: listing.name,
    keys: listing.desktop?.key ? [listing.desktop.key] : [],
    run: () => routes.launch(listing),
  }));

/** A game shows its scores from its own menu, which a program does not have. */
function scoresCommands(system: System): Command[] {
  const programs = system.collection.playable.filter(({ kind }) => kind === 'program');
  const commands = (): Command[] =>
    programs.map((listing) => ({ ...scoresCommand(system, listing), id: `scores-${listing.id}`, label: listing.name }));
  const run = (): void => menu(system.stage, { id: 'program-scores', title: t('High scores'), commands });
  return programs.length > 0 ? [{ id: 'scores', label: t('High scores…'), run }] : [];
}

export const deskMenu = (system: System): BarMenu => ({
  id: 'desk-menu',
  title: tIn('a menu', 'Desk'),
  groups: () => [[aboutCommand(system.stage)], [keysCommand(system.stage), ...scoresCommands(system)]],
});

/** `own` heads it. */
export const fileMenu = (system: System, routes: Routes, own: () => Command[]): BarMenu => ({
  id: 'file-menu',
  title: tIn('a menu', 'File'),
  groups: () => [own(), [savedGamesCommand(system, routes), ...fileCommands(system)]],
});
