import type { Listing } from '../../collection/collection.ts';
import { optionsText, type Options } from '../../table/options.ts';
import { t } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import type { System } from '../system.ts';

export function scoresCommand(system: System, listing: Listing, chosen?: Options): Command {
  const { loader, collection, stage } = system;
  const open = (): void =>
    loader.withScreens(({ ScoresWindow }) => {
      const rules = collection.part(listing.id, 'game')?.rules;
      stage.open(new ScoresWindow(system, listing, rules && optionsText(rules, chosen)));
    });
  return { id: 'scores', label: t('High scores'), run: () => loader.load([listing.id], ['game'], open) };
}
