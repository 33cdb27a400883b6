/** What the commands ask about each game of a batch. A question is plain data, so that it can cross to a thread. */
import type { Collection } from '../collection/collection.ts';
import { autoplay, hint, solve } from '../engine/analysis.ts';
import { difficultyOf, gradeWithin } from '../engine/difficulty.ts';
import type { Engine } from '../engine/engine.ts';
import { isOfKind, type FindKind } from '../engine/find.ts';
import type { Grade, Grades } from '../table/grades.ts';
import type { GameTable } from '../table/table.ts';
import { inLanguage } from '../text/phrase.ts';
import { tableOf, type PlainGame } from './games.ts';
import { blaming, type AddOptions } from './modules.ts';
import { moveLines, reportText, type Answer, type Report } from './output.ts';

/** A grade, with the game's limits for it. */
export interface Graded extends Pick<Grades, 'limits'> {
  readonly grade: Grade;
}

export type Question =
  | { readonly command: 'deal' | 'replay' | 'hint' }
  | { readonly command: 'solve'; readonly best?: boolean; readonly seconds: number }
  | { readonly command: 'auto'; readonly strong?: boolean }
  | { readonly command: 'find'; readonly kind: FindKind; readonly graded?: Graded };

export interface Asked extends AddOptions {
  readonly question: Question;
  readonly json?: boolean;
  /** As `--game` gave it. */
  readonly game?: string;
}

const layoutOf = (table: GameTable): Report => ({
  fields: { cards: table.rules.dealt?.(table.deal, table.options) ?? [] },
  lines: ['', ...(table.rules.diagram?.(table.after([]).position) ?? [])],
});

function stateOf(table: GameTable): Report {
  const { rules, position, status, score } = table;
  const legal = table.legalMoves();
  const choices = legal.length > 0 ? moveLines(['Legal moves:', ...legal]) : [];
  return {
    fields: { status, score, legal },
    lines: [`${status}, score ${score}`, ...(rules.diagram?.(position) ?? []), ...choices],
    tally: status,
  };
}

function solutionOf(engine: Engine, table: GameTable, seconds: number, best?: boolean): Report {
  const deadline = performance.now() + seconds * 1000;
  const { verdict, moves, score } = solve(engine, table, { best, timeIsUp: () => performance.now() >= deadline });
  const hasLine = moves.length > 0;
  return {
    fields: { verdict, moves, score },
    lines: [hasLine ? `${verdict}, score ${score}` : verdict, ...moveLines(moves)],
    tally: verdict,
    score: hasLine && best ? score : undefined,
  };
}

function hintOf(engine: Engine, table: GameTable): Report {
  const advice = hint(engine, table);
  const reason =
    (advice && inLanguage(advice.reason, 'en')) ??
    (table.status === 'playing' ? 'No move leads anywhere now.' : `The game is ${table.status}.`);
  return { fields: { move: advice?.move ?? null, reason }, lines: [advice ? `${advice.move}  ${reason}` : reason] };
}

function playOf(engine: Engine, table: GameTable, strong?: boolean): Report {
  const { moves, status, score } = autoplay(engine, table, { strong });
  const outcome = status === 'playing' ? 'given up' : status;
  return {
    fields: { moves, status, score },
    lines: [`${outcome}, score ${score}`, ...moveLines(moves)],
    tally: outcome,
    score,
  };
}

function findingOf(engine: Engine, table: GameTable, kind: FindKind, graded?: Graded): Report | undefined {
  if (!isOfKind(engine, table, kind)) return undefined;
  if (!graded) return { fields: {}, lines: [kind] };
  const grade = gradeWithin(graded.limits, difficultyOf(engine, table.position));
  return grade === graded.grade ? { fields: { grade }, lines: [`${kind}, ${grade}`] } : undefined;
}

/** Undefined for a deal that `find` passes over. The command has checked that the game has the engine for it. */
function reportOf(question: Question, engine: Engine, table: GameTable): Report | undefined {
  switch (question.command) {
    case 'deal':
      return layoutOf(table);
    case 'replay':
      return stateOf(table);
    case 'solve':
      return solutionOf(engine, table, question.seconds, question.best);
    case 'hint':
      return hintOf(engine, table);
    case 'auto':
      return playOf(engine, table, question.strong);
    case 'find':
      return findingOf(engine, table, question.kind, question.graded);
  }
}

export const answering =
  (collection: Collection, { question, json }: Asked) =>
  (game: PlainGame): Answer | undefined =>
    blaming(collection.listing(game.id)!, () => {
      const table = tableOf(collection, game);
      const report = reportOf(question, collection.part(game.id, 'engine')!, table);
      return report && { text: reportText(table, report, json), tally: report.tally, score: report.score };
    });
