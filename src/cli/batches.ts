/** Commands that put one question to many games. */
import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Collection } from '../collection/collection.ts';
import { jobsOption } from './flags.ts';
import { takingGames, type Games, type GamesOptions, type PlainGame } from './games.ts';
import { Progress, type Answer } from './output.ts';
import { answering, type Asked, type Question } from './questions.ts';
import { print } from './streams.ts';
import { share } from './threads/share.ts';

/** It lies beside this file, both in the source and once built. */
const THREAD = new URL(/* @vite-ignore */ `answer-thread${extname(import.meta.url)}`, import.meta.url);

export interface BatchOptions extends GamesOptions {
  readonly jobs?: number;
}

export const takingBatch = (command: Command): Command => takingGames(command).addOption(jobsOption());

/** The answers in the games' order, several at a time. `expected` is how many games will be needed. */
export function answersTo(
  question: Question,
  collection: Collection,
  { add, game, json, jobs }: BatchOptions,
  games: Iterable<PlainGame>,
  expected: (done: number) => number,
): AsyncGenerator<(Answer | undefined)[]> {
  const setting: Asked = { question, add, game, json };
  return share({ items: games, expected, work: answering(collection, setting), module: THREAD, setting, jobs });
}

export const printAnswers = (answers: readonly Answer[]): Promise<void> =>
  print(answers.map(({ text }) => text).join('\n'));

/** Prints a report on each game in order, and for several a summary. */
export async function reportOn(games: Games, options: BatchOptions, question: Question): Promise<void> {
  const progress = new Progress(games.count);
  const tallies = new Map<string, number>();
  let [done, scored, scoreTotal] = [0, 0, 0];
  progress.update(done);
  for await (const batch of answersTo(question, games.collection, options, games.plain(), () => games.count)) {
    const answers = batch.filter((answer) => answer !== undefined);
    for (const { tally, score } of answers) {
      if (tally) tallies.set(tally, (tallies.get(tally) ?? 0) + 1);
      if (score !== undefined) [scored, scoreTotal] = [scored + 1, scoreTotal + score];
    }
    if (process.stdout.isTTY) progress.clear();
    await printAnswers(answers);
    progress.update((done += answers.length));
  }
  const counts = [...tallies].map(([name, count]) => `${count} ${name} (${((100 * count) / done).toFixed(1)}%)`);
  const mean = scored > 0 ? [`mean score ${(scoreTotal / scored).toFixed(2)}`] : [];
  await progress.finish([`${done} games`, ...counts, ...mean].join(', '), options.json);
}
