/** What the box at the end of a player's game says and offers. */
import { optionsText } from '../../table/options.ts';
import { totalsOf } from '../../table/statistics.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import { EndBox } from '../boxes/end-box.ts';
import { dailyResults, streakLine, TODAY } from '../desktop/daily-results.ts';
import { TodayWindow } from '../desktop/today-window.ts';
import { statisticsFile } from '../files.ts';
import { newDealCommand, restartCommand } from './dealing.ts';
import { resultOf } from './ending.ts';
import type { PlayContext } from './play-context.ts';
import { solutionCommands, turningPointCommands } from './review.ts';

/** The player is reminded to keep a copy after their first game, and then after this many more. */
const GAMES_BETWEEN_REMINDERS = 25;

function notesOf({ system, game, attempt }: PlayContext): Words[] {
  const { played } = totalsOf(game.rules, system.fileStore.read(statisticsFile(game.about)), 'all');
  const practice = t('A practice game enters no table.');
  const reminder = t('A browser can clear your saves. To keep them, export the disk from Share and files.');
  const reminds = system.host.mayLoseDisk() && played % GAMES_BETWEEN_REMINDERS === 1;
  return [...(attempt.save.practice ? [practice] : []), ...(reminds ? [reminder] : [])];
}

function todayCommand({ system, routes, game }: PlayContext): Command {
  const run = (): void => {
    routes.desktop(system.collection.listing(game.about.suite) ?? game.about);
    system.stage.open(new TodayWindow(system, routes));
  };
  return { id: 'today', label: TODAY, keys: ['t'], run };
}

export function showResult(scene: PlayContext): void {
  const { system, routes, game, table, attempt } = scene;
  const { day, practice } = attempt.save;
  const won = table.status === 'won';
  const streak = (): Words[] => (day ? [streakLine(dailyResults(system), system.host.today())] : []);
  EndBox.open(system, {
    listing: game.about,
    won,
    entry: practice ? undefined : attempt.entry,
    options: optionsText(game.rules, table.options),
    result: resultOf(scene),
    lines: () => [scene.adviser.parNote() ?? [], streak()].flat(),
    notes: notesOf(scene),
    next: [
      newDealCommand(scene),
      restartCommand(scene),
      { id: 'quit', label: t('Quit'), keys: ['q'], run: () => routes.leave(game.about) },
      ...(day ? [todayCommand(scene)] : []),
    ],
    reviews: (keepsOpen) => [
      ...solutionCommands(scene).map((command) => ({ ...command, keepsOpen })),
      ...(won ? [] : turningPointCommands(scene)),
    ],
    closes: true,
    conclude: () => attempt.conclude(),
  });
}
