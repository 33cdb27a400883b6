import { MODELS } from '../../../emu/machines/model.ts';
import type { Collection, Listing } from '../../collection/collection.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import type { System } from '../system.ts';

export interface ReadMe {
  readonly heading: Words;
  readonly paragraphs: readonly Words[];
}

const OF_THE_DISK: ReadMe = {
  heading: 'Low Rez Patience',
  paragraphs: [
    t('The programs are in the folder GAMES. Each has a folder of its own too, whose READ.ME tells its story.'),
    t(
      'The other files hold your games, scores and options. EXPORT saves a copy of them all, and IMPORT brings it back.',
    ),
    t(
      'Low Rez Patience is an independent re-creation, made from the manuals alone. It uses none of their code, pictures or words, and their authors had no part in it.',
    ),
  ],
};

/** For a module that has none. */
function plainText(collection: Collection, { id, summary, desktop, machine }: Listing): Words[] {
  const games = collection.playable.filter(({ suite }) => suite === id).map(({ name }) => name);
  return [
    ...[summary, desktop?.caption].filter((words) => words !== undefined),
    ...(games.length > 0 ? [t('Its games: {list}.', { list: joinWords(games, ', ') })] : []),
    t('Home machine: {machine}.', { machine: MODELS[machine].name }),
    t('This program was added to the collection, and came with no READ.ME of its own.'),
  ];
}

/** Fetches a program's READ.ME. Without a program, it gives that of the whole disk. */
export function withReadMe(system: System, listing: Listing | undefined, use: (text: ReadMe) => void): void {
  const { collection, loader } = system;
  if (!listing) return use(OF_THE_DISK);
  loader.load([listing.id], ['readme'], () => {
    const own = collection.part(listing.id, 'readme');
    use({ heading: listing.name, paragraphs: own?.length ? own : plainText(collection, listing) });
  });
}
