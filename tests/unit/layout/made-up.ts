// A collection of made-up games, for menus that must hold any number.
import { Collection, type Entry } from '../../../src/collection/collection.ts';
import type { About } from '../../../src/collection/game.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';

const LONG = {
  en: 'The Extraordinarily Long-Winded Tournament of Patience, Part',
  fr: 'Le Tournoi extraordinairement interminable des réussites, épisode',
};

/** Soli-Tree under other names. Every third has a long one, and every fifth is a program with nothing but a name. */
export function madeUp(count: number, more: Partial<About> = {}): Entry[] {
  const game = BUILT_IN.part('solitree', 'game')!;
  return Array.from({ length: count }, (_, index) => {
    const id = `made-${index + 1}`;
    const long = { en: `${LONG.en} ${index + 1}`, fr: `${LONG.fr} ${index + 1}` };
    const name = index % 3 === 2 ? long : `Game ${index + 1}`;
    if (index % 5 === 4)
      return { about: { id, name, ...more }, default: () => ({ draw: (screen) => screen.clear(0) }) };
    const { icon } = BUILT_IN.playable[index % 5];
    const about = { id, name, icon, summary: long, desktop: { caption: index % 2 ? long : 'Cards, 1990' }, ...more };
    return { about, game: { ...game, rules: { ...game.rules, id } } };
  });
}

export const onDesktop = (count: number) => new Collection(madeUp(count));

export const inSuite = (count: number) =>
  new Collection([{ about: { id: 'suite', name: LONG } }, ...madeUp(count, { suite: 'suite' })]);
