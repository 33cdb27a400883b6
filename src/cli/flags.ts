/** Readers for the values of flags. Each takes the spellings that records and scripts take. */
import { InvalidArgumentError, Option } from 'commander';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { ambiguityOf, parseDecimal, parseWholeNumber } from '../../emu/numbers.ts';
import { findChoice } from '../../emu/text.ts';

export const wholeNumberFlag =
  (least: number, most?: number) =>
  (text: string): number => {
    const number = parseWholeNumber(text, least, most);
    if (number !== undefined) return number;
    const doubt = parseWholeNumber(text) === undefined ? ambiguityOf(text) : undefined;
    throw new InvalidArgumentError(doubt ?? `Give a whole number from ${least} ${most ? `to ${most}` : 'up'}.`);
  };

/** `range` says in words what `isAllowed` checks. */
export const secondsFlag =
  (range: string, isAllowed: (seconds: number) => boolean) =>
  (text: string): number => {
    const number = text.trim().replace(/s(?:ec(?:onde?)?s?)?$/i, '');
    const seconds = parseDecimal(number);
    if (seconds !== undefined && isAllowed(seconds)) return seconds;
    const doubt = seconds === undefined ? ambiguityOf(number) : undefined;
    throw new InvalidArgumentError(doubt ?? `Give a number of seconds ${range}.`);
  };

export function choiceOption(
  flags: string,
  help: string,
  choices: readonly string[],
  find = (text: string): string | undefined => findChoice(text, choices),
): Option {
  return new Option(flags, help).choices(choices).argParser((text) => {
    const choice = find(text);
    if (choice === undefined) throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
    return choice;
  });
}

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'the most threads to work on (default: one for each core)').argParser(wholeNumberFlag(1));

export const machineOption = (): Option =>
  choiceOption('--machine <name>', "the machine (default: the game's home)", MODEL_IDS);
