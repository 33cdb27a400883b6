import { t, type Game } from 'lowrez-patience/toolkit';
import { FAIR_DEALS } from './fair-deals.ts';
import { rules, type Field } from './rules.ts';
import { scenery } from './screen/shore.ts';
import { FieldView } from './screen/view.ts';

export const game: Game<Field> = {
  rules,
  controls: [
    ['F', t('Set or lift a flag, as the right button does')],
    ['X', t('Switch between open mode and flag mode')],
    [t('Gamepad'), t('B or X flags a closed cell. The right shoulder switches mode.')],
    [t('Touch'), t('Tap to open, hold to flag. Slide to aim with the lens.')],
  ],
  createView: (host) => new FieldView(host),
  scenery,
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'demonstrations'],
  fairDeals: FAIR_DEALS,
  canBeFair: ({ zones }) => zones !== '0',
};
