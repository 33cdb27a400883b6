import type { Command } from 'commander';
import { gamesOf, takingGames, type GamesOptions } from './games.ts';
import { moveLines, reportOn } from './output.ts';

export function addTableCommands(program: Command): void {
  takingGames(program.command('deal').description('show the layout of a deal')).action(
    async (paths: string[], options: GamesOptions) =>
      reportOn(await gamesOf(paths, options), options, (table) => ({
        fields: { cards: table.rules.dealt?.(table.deal, table.options) ?? [] },
        lines: ['', ...(table.rules.diagram?.(table.after([]).position) ?? [])],
      })),
  );

  takingGames(program.command('replay').description("play a record's moves, and show where they lead")).action(
    async (paths: string[], options: GamesOptions) =>
      reportOn(await gamesOf(paths, options), options, (table) => {
        const { rules, position, status, score } = table;
        const legal = table.legalMoves();
        const choices = legal.length > 0 ? moveLines(['Legal moves:', ...legal]) : [];
        return {
          fields: { status, score, legal },
          lines: [`${status}, score ${score}`, ...(rules.diagram?.(position) ?? []), ...choices],
          tally: status,
        };
      }),
  );
}
