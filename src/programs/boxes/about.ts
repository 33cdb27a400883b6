import { t } from '../../text/phrase.ts';
import type { Topic } from '../../ui/pages.ts';
import type { Command } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { pagesCommand } from './help.ts';

const ABOUT: readonly Topic[] = [
  ['Variations', t('Version 2.0 was written by Michael D. Smith for the IBM PC in 1991.')],
  ['Quinzaine', t('XVN was written by Jean-Etienne Doucet for the Atari ST in 1995.')],
  ['Hexmines', t('Version 1.2 was written by Jean-Etienne Doucet for the Atari ST.')],
  ['Molecule', t('Version 1.0 was written by Jean-Etienne Doucet for the Atari ST.')],
  [
    t('This one'),
    t(
      'Low Rez Patience is an independent re-creation, made from the manuals alone. It uses none of their code, pictures or words, and their authors had no part in it.',
    ),
  ],
  [t('Translations'), t('No native speaker has checked them. The manual says how to correct one.')],
  [t('Licence'), t('Free software, under the MIT licence.')],
];

export const aboutCommand = (stage: Stage): Command =>
  pagesCommand(stage, { id: 'about', label: t('About') }, () => ABOUT, 'Low Rez Patience');
