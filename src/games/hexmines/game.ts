import { t, type Game } from 'lowrez-patience/toolkit';
import { FAIR_DEALS } from './fair-deals.ts';
import { rules, type Field } from './rules.ts';
import { FieldView } from './screen/view.ts';

export const game: Game<Field> = {
  rules,
  help: [
    [t('Aim'), t('Open every cell that has no mine. A mine costs a life. The fastest wins enter the score table.')],
    [t('Numbers'), t('A number counts the mines in the six cells around it. A blank cell has none, and opens them.')],
    [t('Flags'), t('A flag keeps a cell from being opened. Use the right button, F, button 2 or a long touch.')],
    [
      t('Shortcut'),
      t('Choose a number that has all its flags to open the other cells around it. An exploded mine counts as a flag.'),
    ],
    [
      t('Fair fields'),
      t(
        'A fair field needs no guess, but you may have to count the mines left. With no zone open at the start, none is fair.',
      ),
    ],
    [t('After a loss'), t('A tick marks each cell that was sure to be safe, and a cross each wrong flag.')],
  ],
  controls: [
    ['F', t('Set or lift a flag, as the right button does')],
    ['X', t('Switch between open mode and flag mode')],
    [t('Gamepad'), t('B or X flags a closed cell. The right shoulder switches mode.')],
    [t('Touch'), t('Tap to open, hold to flag. Slide to aim with the lens.')],
  ],
  createView: (host) => new FieldView(host),
  hasUprightLayout: true,
  engineFeatures: ['hints', 'solutions', 'demonstrations'],
  fairDeals: FAIR_DEALS,
  canBeFair: ({ zones }) => zones !== '0',
};
