import { readFileSync } from 'node:fs';
import { parseCard } from '../../src/cards/card.ts';

export const dataFile = (path: string) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');

export const sampleRecord = (name: string) => dataFile(`records/${name}.txt`);

export const cards = (codes: string) =>
  codes
    .split(' ')
    .filter(Boolean)
    .map((code) => parseCard(code)!);
