/** What the player can do with a game besides moving its cards. */
import { LAST_DEAL, parseDealNumber } from '../../table/deal.ts';
import { refuse } from '../../table/rules.ts';
import { UNDO } from '../../table/table.ts';
import { shippedDeals } from '../../table/daily.ts';
import { t, type Phrase } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { menu } from '../../ui/menu.ts';
import type { Command } from '../../ui/scene.ts';
import { DIGITS, TextEntry } from '../../ui/text-entry.ts';
import { hasRules, keysCommand, rulesCommand } from '../boxes/help.ts';
import { optionsCommand } from '../boxes/options.ts';
import { savedGamesCommand } from '../boxes/saved-games.ts';
import { scoresCommand } from '../boxes/scores-command.ts';
import { fileCommands, shareCommands } from '../boxes/share.ts';
import { dailyAttempt, numberedAttempt } from './attempts.ts';
import { giveUpCommand, newDealCommand, restartCommand } from './dealing.ts';
import { nameCommands } from './ending.ts';
import { REDO_KEYS, takeBack, UNDO_KEYS } from './taking-back.ts';
import { reviewCommands } from './review.ts';
import type { PlayContext } from './play-context.ts';
import { chooseOptions } from '../boxes/game-options.ts';
import { hasCards } from '../../table/record.ts';

function redo(scene: PlayContext): void {
  const move = scene.table.nextRedo;
  if (move) scene.play(move);
  else scene.refuse(refuse('There is no move to redo.'));
}

function chooseDeal({ system, routes, game, table }: PlayContext): void {
  const range = t('A deal is a number from 1 to {last}.', { last: LAST_DEAL });
  const done = (text: string): void => {
    const deal = parseDealNumber(text);
    if (deal) routes.play(numberedAttempt(system, game, deal, table.options));
  };
  system.stage.open(
    new TextEntry(system.stage, {
      id: 'deal-number',
      title: t('Deal number'),
      prompt: () =>
        hasCards(game.rules)
          ? t('The same number always gives the same cards.')
          : t('The same number always gives the same deal.'),
      promptLines: 1,
      alphabet: DIGITS,
      longest: String(LAST_DEAL).length,
      objection: (text) => (parseDealNumber(text) ? undefined : range),
      done,
    }),
  );
}

function quitCommand({ stage, routes, game }: PlayContext): Command {
  const leave = (): void => routes.leave(game.about);
  const label = game.about.suite ? t('Other games') : t('Quit the game');
  if (!game.confirmsQuit) return { id: 'quit', label, keys: ['q'], run: leave };
  const run = (): void => {
    alert(stage, {
      id: 'quit',
      icon: 'question',
      title: t('Quit the game?'),
      text: t('A game in progress is kept for next time.'),
      choices: [{ id: 'yes', label: t('Quit'), run: leave }, DECLINE],
    });
  };
  return { id: 'quit', label, keys: ['q'], run };
}

function submenu({ stage }: PlayContext, id: string, title: Phrase, commands: () => Command[]): Command {
  return { id, label: t('{title}…', { title }), run: () => menu(stage, { id, title, commands }) };
}

function dailyCommands({ system, routes, game }: PlayContext): Command[] {
  const run = (): void => {
    const attempt = dailyAttempt(system, game, system.host.today());
    if (attempt) routes.play(attempt);
  };
  return shippedDeals(game) ? [{ id: 'daily', label: t('Daily deal'), keys: ['t'], run }] : [];
}

function gameOptionsCommands(scene: PlayContext): Command[] {
  const { system, game, table } = scene;
  const run = (): void => chooseOptions(system, game, table.options, (chosen) => newDealCommand(scene, chosen).run());
  return game.rules.options ? [{ id: 'game-options', label: t('Game options…'), keys: ['p'], run }] : [];
}

function statisticsCommand({ system, routes, game, stage }: PlayContext): Command {
  const run = (): void =>
    system.loader.withScreens(({ StatisticsWindow }) => stage.open(new StatisticsWindow(system, routes, game)));
  return { id: 'statistics', label: t('Statistics'), run };
}

function undoCommands(scene: PlayContext): Command[] {
  const { table } = scene;
  if (table.rules.allowsUndo === false) return [];
  return [
    {
      id: 'undo',
      label: t('Undo'),
      keys: UNDO_KEYS,
      disabled: !table.canUndo || table.status === 'won',
      run: () => takeBack(scene, 1, () => scene.play(UNDO)),
    },
    {
      id: 'redo',
      label: t('Redo'),
      keys: REDO_KEYS,
      disabled: !table.nextRedo,
      run: () => redo(scene),
    },
  ];
}

export function gameCommands(scene: PlayContext): Command[] {
  const { system, routes, game, table, stage } = scene;
  const disabled = table.status !== 'playing';
  const hint = { id: 'hint', label: t('Hint'), keys: ['h', 'PadY'], disabled, run: () => scene.adviser.hint() };
  return [
    ...(scene.view.commands?.() ?? []),
    newDealCommand(scene),
    ...gameOptionsCommands(scene),
    restartCommand(scene),
    { id: 'deal', label: t('Deal number…'), keys: ['d'], run: () => chooseDeal(scene) },
    ...dailyCommands(scene),
    ...undoCommands(scene),
    ...(scene.offers('hints') ? [hint] : []),
    // Only a finished game has a score to name, and it cannot be given up.
    nameCommands(scene).at(0) ?? giveUpCommand(scene),
    submenu(scene, 'review', t('Solver and replay'), () => reviewCommands(scene)),
    ...(hasRules(system, game.about) ? [rulesCommand(system, game.about)] : []),
    keysCommand(stage),
    scoresCommand(system, game.about, table.options),
    statisticsCommand(scene),
    savedGamesCommand(system, routes, scene.attempt),
    submenu(scene, 'share', t('Share and files'), () => [...shareCommands(system, table), ...fileCommands(system)]),
    optionsCommand(system, () => scene.adviser.refresh(), scene.game),
    quitCommand(scene),
  ];
}
