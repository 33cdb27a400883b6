import { t, tIn, type GameOption, type Words } from 'lowrez-patience/toolkit';

const option = (name: string, label: Words, usual: string, labels: Record<string, Words>): GameOption => ({
  name,
  label,
  default: usual,
  values: Object.entries(labels).map(([value, words]) => ({ value, label: words })),
});

export const OPTIONS: readonly GameOption[] = [
  {
    ...option('size', tIn('minefield', 'Field'), 'medium', {
      small: tIn('minefield', 'small'),
      medium: tIn('minefield', 'medium'),
      large: tIn('minefield', 'large'),
    }),
    explanation: t('The field has 88, 176 or 273 cells.'),
  },
  {
    ...option('density', t('Density'), 'medium', {
      low: tIn('density', 'low'),
      medium: tIn('density', 'medium'),
      high: tIn('density', 'high'),
    }),
    explanation: t('Mines lie under 12, 16 or 20 cells in a hundred.'),
  },
  {
    ...option('zones', t('Zones'), '1', { 0: '0', 1: '1', 2: '2' }),
    explanation: t('Empty areas that are open at the start. With none, you must guess.'),
  },
  {
    ...option('lives', t('Lives'), '2', { 1: '1', 2: '2', 3: '3' }),
    explanation: t('Each mine that you open costs one.'),
  },
];
