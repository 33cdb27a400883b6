import { t, type Game } from 'lowrez-patience/toolkit';
import { FAIR_DEALS } from './fair-deals.ts';
import { molecule, type MoleculePosition } from './rules.ts';
import { scenery } from './screen/bench.ts';
import { MoleculeView } from './screen/view.ts';

export const game: Game<MoleculePosition> = {
  rules: molecule,
  controls: [['C', t('Check the marked cells')]],
  createView: (host) => new MoleculeView(host),
  scenery,
  hasUprightLayout: true,
  engineFeatures: ['hints', 'demonstrations'],
  fairDeals: FAIR_DEALS,
};
