import { t, type Game } from 'lowrez-patience/toolkit';
import { FAIR_DEALS } from './fair-deals.ts';
import { molecule, type MoleculePosition } from './rules.ts';
import { MoleculeView } from './screen/view.ts';

export const game: Game<MoleculePosition> = {
  rules: molecule,
  help: [
    [t('Aim'), t('Atoms hide in the box. Choose ports to fire rays through it, mark the cells with atoms, and check.')],
    [
      t('Rays'),
      t(
        'A ray looks at the three cells ahead. An atom straight ahead absorbs it. One diagonally ahead turns it a quarter away, and two turn it back. A ray that would turn before it enters is reflected.',
      ),
    ],
    [
      t('Ports'),
      t(
        'A cross is an absorbed ray, and a bent arrow is one that came back. Two ports with the same letter are the ends of one ray.',
      ),
    ],
    [
      t('Answer'),
      t(
        'It is right if all 32 rays would behave the same. A wrong answer or a time-out costs one of three lives, and the level is played again with a new molecule.',
      ),
    ],
    [
      t('Clock'),
      t('Level 1 allows four minutes, and each level 12% less. The clock waits while the box is hidden or solved.'),
    ],
    [
      t('Score'),
      t(
        'A molecule scores 40 less the rays fired. The game ends with the last life or after level 30, and is won if you solved ten levels.',
      ),
    ],
  ],
  controls: [['C', t('Check the marked cells')]],
  createView: (host) => new MoleculeView(host),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'demonstrations'],
  fairDeals: FAIR_DEALS,
};
