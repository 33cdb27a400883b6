import * as v from 'valibot';
import { DEAL_KINDS } from './deal-kinds.ts';
import { SCORE_ENTRY } from './scores.ts';
import { COUNT, DAY, type FileFormat } from './storage/format.ts';

/** A tab that sleeps through more games than this can bring its own finished game back. */
const ENDED_KEPT = 200;

/** Whole seconds of play, and the time limit's period with the second at which that began. */
export const CLOCK = v.object({ seconds: COUNT, period: v.number(), periodBegan: COUNT });
export type ClockState = v.InferOutput<typeof CLOCK>;

export const SAVE = v.object({
  /** Names the attempt. A restart keeps it. */
  id: v.string(),
  record: v.string(),
  kind: v.picklist(DEAL_KINDS),
  /** The date of a daily deal. */
  day: v.optional(DAY),
  practice: v.boolean(),
  /** False until the player makes a move. */
  begun: v.boolean(),
  /** True once the end has been shown and a name asked for. */
  concluded: v.boolean(),
  restarts: v.optional(COUNT, 0),
  clock: v.optional(CLOCK),
});

export type Save = v.InferOutput<typeof SAVE>;

/** Version 1 let two tabs save different games under one id. */
const withDistinctIds = (saves: Save[]): Save[] =>
  saves.map((save, index) =>
    saves.findIndex(({ id }) => id === save.id) === index ? save : { ...save, id: `${save.id}+${index}` },
  );

const SCHEMA = v.object({
  /** The latest first. */
  saves: v.pipe(v.array(SAVE), v.transform(withDistinctIds)),
  /** Ids of the games last finished or dropped, so that another tab does not save them again. */
  ended: v.optional(v.array(v.string()), []),
  /** High scores that have no name yet, the best first. */
  unnamed: v.optional(v.array(SCORE_ENTRY), []),
  /** The options that the player last chose, as a record spells them. */
  options: v.optional(v.string()),
});

export type Saves = v.InferOutput<typeof SCHEMA>;

export const SAVES_FORMAT: FileFormat<Saves> = {
  version: 3,
  schema: SCHEMA,
  empty: { saves: [], ended: [], unnamed: [] },
};

/** Which game a new tab resumes. */
export const RESUME_FORMAT: FileFormat<{ game?: string }> = {
  version: 1,
  schema: v.object({ game: v.optional(v.string()) }),
  empty: {},
};

/** An opened record has moves although its player has not begun. */
const hasBeenPlayed = ({ begun, record }: Save): boolean => begun || /^moves: \S/m.test(record);

export const isInProgress = (save: Save): boolean => !save.concluded && hasBeenPlayed(save);

export const hasSameMoves = (first: Save, second: Save): boolean =>
  first.record === second.record && first.restarts === second.restarts;

export const findSave = ({ saves }: Saves, id: string): Save | undefined => saves.find((save) => save.id === id);

/** Whether another tab has played on, or ended the game, since this one saw `known`. */
export function isOutOfDate(all: Saves, known: Save): boolean {
  const stored = findSave(all, known.id);
  return stored ? !hasSameMoves(stored, known) : !known.concluded && all.ended.includes(known.id);
}

function keepingOnly(all: Saves, stays: (save: Save) => boolean): Saves {
  const ending = all.saves.filter((save) => !stays(save) && hasBeenPlayed(save)).map(({ id }) => id);
  return { ...all, saves: all.saves.filter(stays), ended: [...ending, ...all.ended].slice(0, ENDED_KEPT) };
}

/** Puts `save` first. Other games that were never played, or are over, go. */
export function withSave(all: Saves, save: Save): Saves {
  const others = keepingOnly(all, (other) => other.id !== save.id && isInProgress(other));
  return { ...others, saves: [save, ...others.saves], ended: others.ended.filter((id) => id !== save.id) };
}

export const withoutSave = (all: Saves, id: string): Saves => keepingOnly(all, (save) => save.id !== id);

/** A day's deal counts once in the statistics, however many attempts it gets. */
export const statisticsId = ({ id, day }: Pick<Save, 'id' | 'day'>): string => (day ? `daily-${day}` : id);

/** Each restart can earn its own line in the score table. */
export const scoreId = ({ id, restarts }: Pick<Save, 'id' | 'restarts'>): string =>
  restarts > 0 ? `${id}/${restarts}` : id;
