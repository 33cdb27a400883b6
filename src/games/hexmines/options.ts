import { t, tIn, type GameOption, type Words } from 'lowrez-patience/toolkit';

const option = (name: string, label: Words, usual: string, labels: Record<string, Words>): GameOption => ({
  name,
  label,
  default: usual,
  values: Object.entries(labels).map(([value, words]) => ({ value, label: words })),
});

export const OPTIONS: readonly GameOption[] = [
  option('size', tIn('minefield', 'Field'), 'medium', {
    small: tIn('minefield', 'small'),
    medium: tIn('minefield', 'medium'),
    large: tIn('minefield', 'large'),
  }),
  option('density', t('Density'), 'medium', {
    low: tIn('density', 'low'),
    medium: tIn('density', 'medium'),
    high: tIn('density', 'high'),
  }),
  option('zones', t('Zones'), '1', { 0: '0', 1: '1', 2: '2' }),
  option('lives', t('Lives'), '2', { 1: '1', 2: '2', 3: '3' }),
];
