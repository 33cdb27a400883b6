import type { LoadedGame } from '../../collection/collection.ts';
import { completeOptions, optionsText, parseOptions, type Options } from '../../table/options.ts';
import type { GameRules } from '../../table/rules.ts';
import { InputError } from '../../text/input-error.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import { savesFile } from '../files.ts';
import type { System } from '../system.ts';
import { ExplainedMenu } from './explained-menu.ts';

/** The defaults, if the text comes from a version of the game that had other options. */
export function storedOptions(rules: GameRules, text = ''): Options {
  try {
    return parseOptions(rules, text);
  } catch (error) {
    if (error instanceof InputError) return completeOptions(rules);
    throw error;
  }
}

/** Those that the player last chose for this game. */
export const chosenOptions = ({ fileStore }: System, { about, rules }: LoadedGame): Options =>
  storedOptions(rules, fileStore.read(savesFile(about)).options);

export const describeOptions = ({ options = [] }: GameRules, chosen: Options): Words =>
  joinWords(
    options.map(({ name, label, values }) =>
      joinWords([label, values.find(({ value }) => value === chosen[name])?.label ?? ''], ' '),
    ),
    ' · ',
  );

/** Lets the player change a game's options, and keeps them if they go on to play. */
export function chooseOptions(
  system: System,
  game: LoadedGame,
  from: Options,
  play: (options: Options) => void,
  onCancel?: () => void,
): void {
  const { stage, fileStore } = system;
  const { about, rules } = game;
  let chosen = from;
  const start = (): void => {
    const options = optionsText(rules, chosen);
    fileStore.update(savesFile(about), (saves) => ({ ...saves, options }));
    play(chosen);
  };
  const rows = (): Command[] =>
    (rules.options ?? []).map(({ name, label, values }) => {
      const index = values.findIndex(({ value }) => value === chosen[name]);
      const run = (): void => {
        const next = values[(index + 1) % values.length];
        chosen = { ...chosen, [name]: next.value };
        stage.sound('pick');
        stage.announce(next.label);
      };
      return { id: `option-${name}`, label, value: values[index].label, keepsOpen: true, run };
    });
  const commands = (): Command[] => [{ id: 'start', label: t('Start a game'), run: start }, ...rows()];
  const lines = Object.fromEntries(
    (rules.options ?? []).map(({ name, explanation }) => [`option-${name}`, explanation]),
  );
  stage.open(new ExplainedMenu(stage, { id: 'game-options', title: about.name, commands, onCancel }, lines));
}
