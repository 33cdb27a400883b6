import { dailyDeal, makeRecord, readRecord, rulesOf, startHeadless, Table } from 'lowrez-patience/games';
import { click, Disk } from 'lowrez-patience/machine';
import { expect, test } from 'vitest';

test('the headless collection starts as asked, and gives its record', () => {
  const { machine, record } = startHeadless({ game: 'pyramid', deal: 617, model: 'cga', language: 'fr' });
  machine.settle();
  click(machine, 'stock');
  expect(machine.model.id).toBe('cga');
  expect(machine.describe()?.language).toBe('fr');
  expect(readRecord(record()).log).toEqual(['stock']);
});

test('it goes on from a record, and resumes from its disk', () => {
  const rules = rulesOf('solitree');
  const disk = new Disk();
  const first = startHeadless({ record: makeRecord(new Table(rules, dailyDeal(rules, '2026-12-25'))), disk });
  first.machine.settle();
  click(first.machine, 'stock');
  expect(readRecord(startHeadless({ disk }).record()).log).toEqual(['stock']);
});

test('it refuses an unknown game, deal or machine, and a faulty record', () => {
  expect(() => startHeadless({ game: 'snap' })).toThrow(/no game "snap"/);
  expect(() => startHeadless({ game: 'poker', deal: 0 })).toThrow(/whole number from 1/);
  expect(() => startHeadless({ model: 'amiga' as never })).toThrow(/no machine "amiga"/);
  expect(() => startHeadless({ record: 'game: poker\ndeal: 1\nmoves: z9' })).toThrow(/move 1/);
});
