// A disk after years of play, with every list full and every name and figure wide.
import { Disk } from '../../../emu/disk/disk.ts';
import { LAST_DEAL } from '../../../src/table/deal.ts';
import { GAMES } from '../../built-in.ts';
import { savesFile, scoresFile, statisticsFile } from '../../../src/programs/files.ts';
import { DEAL_KINDS } from '../../../src/table/deal-kinds.ts';
import { makeRecord } from '../../../src/table/record.ts';
import { LONGEST_NAME, PLACES } from '../../../src/table/scores.ts';
import { FileStore } from '../../../src/table/storage/file-store.ts';
import { Table } from '../../../src/cards/table.ts';

export const SAVES_A_GAME = 4;
const MANY = 99_999;

const listOf = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, at) => make(at));

export function wellUsedDisk() {
  const fileStore = new FileStore(new Disk(), ({ en }) => {
    throw new Error(en);
  });
  const totals = { played: MANY, won: MANY, assisted: MANY, streak: MANY, longestStreak: MANY, best: 1000 };
  for (const game of GAMES) {
    const saves = listOf(SAVES_A_GAME, (index) => {
      const table = new Table(game.rules, LAST_DEAL - 1 - index);
      table.play(table.legalMoves()[0]);
      const facts = {
        id: `${index}`,
        kind: 'any',
        practice: false,
        begun: true,
        concluded: false,
        restarts: 0,
      } as const;
      return { ...facts, record: makeRecord(table) };
    });
    const entry = { name: 'W'.repeat(LONGEST_NAME), score: 1000, won: true, deal: LAST_DEAL, day: '2026-12-28' };
    fileStore.update(savesFile(game.about), () => ({ saves, ended: [], unnamed: [] }));
    fileStore.update(scoresFile(game.about), () => ({
      entries: listOf(PLACES, (index) => ({ ...entry, id: `${index}` })),
    }));
    fileStore.update(statisticsFile(game.about), () => ({
      older: Object.fromEntries(['all', ...DEAL_KINDS].map((kind) => [kind, totals])),
      games: listOf(100, (index) => ({ id: `old ${index}`, kind: 'any', outcome: 'won', score: 1000 }) as const),
      daily: { '2026-01-01': 'won' as const },
    }));
  }
  return fileStore.disk;
}
