import { makeGrid } from '../../../src/games/hexmines/grid.ts';
import { layMines, MINE, opened, rules, type Field } from '../../../src/games/hexmines/rules.ts';
import { parseOptions } from '../../../src/table/options.ts';
import { GameTable } from '../../../src/table/table.ts';

/** With deal 1, the worked example. Its mines are c1 g2 b3 d4 e4 i4 j5 b6 k6 d8. */
export const SMALL = 'size=small density=low';

export const tableOf = (deal: number, options = SMALL, moves = '') =>
  new GameTable(rules, deal, moves.match(/\S+/g) ?? [], parseOptions(rules, options));

export const minesOf = ({ grid, hidden }: Field) => grid.names.filter((_, cell) => hidden[cell] === MINE);

/** From rows in which `*` is a mine, `#` a closed safe cell and `o` an open one. */
export function drawnField(...rows: string[]) {
  const signs = rows.join('');
  const grid = makeGrid(rows[0].length, rows.length);
  const where = (sign: string) => grid.cells.filter((cell) => signs[cell] === sign);
  return opened(layMines(grid, where('*'), 1), where('o'));
}
