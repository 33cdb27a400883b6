import * as v from 'valibot';
import { DEAL_KINDS } from './deal-kinds.ts';
import { DAY, type FileFormat } from './storage/format.ts';

const SAVE = v.object({
  /** Names the attempt in the statistics and the score table. A restart keeps it. */
  id: v.string(),
  record: v.string(),
  kind: v.picklist(DEAL_KINDS),
  /** The date of a daily deal. */
  day: v.optional(DAY),
  practice: v.boolean(),
  /** False until the player makes a move. */
  begun: v.boolean(),
  /** True once the end has been shown and any name taken. */
  concluded: v.boolean(),
});

export type Save = v.InferOutput<typeof SAVE>;

/** One game's saves, the latest first. */
export const SAVES_FORMAT: FileFormat<{ saves: Save[] }> = {
  version: 1,
  schema: v.object({ saves: v.array(SAVE) }),
  empty: { saves: [] },
};

/** Which game the bare address resumes. */
export const RESUME_FORMAT: FileFormat<{ game?: string }> = {
  version: 1,
  schema: v.object({ game: v.optional(v.string()) }),
  empty: {},
};

const isSame = (first: Save, second: Save | undefined): boolean =>
  first.id === second?.id && first.record === second.record;

/**
 * Puts `save` first, in place of the state that this tab saved before. If another tab has moved on from that state
 * meanwhile, its save no longer matches, and both are kept. Other games that were never begun, or are over, go.
 */
export function withSave(saves: readonly Save[], save: Save, previous: Save | undefined): Save[] {
  const kept = saves.filter((other) => other.begun && !other.concluded);
  return [save, ...withoutSave(withoutSave(kept, previous), save)];
}

export const withoutSave = (saves: readonly Save[], save: Save | undefined): Save[] =>
  saves.filter((other) => !isSame(other, save));
