/** The short facts that a table shows beside its cards. */
import type { Game } from '../../collection/game.ts';
import type { Verdict } from '../../engine/engine.ts';
import type { Deal } from '../../table/deal.ts';
import { dealsOfGrade, GRADE_NAMES, GRADES } from '../../table/grades.ts';
import { t, type Phrase, type Words } from '../../text/phrase.ts';

export const PRACTICE_NOTE = t('Practice');

/** `isOnlyWinnable`: the game offers such deals where others offer fair ones. */
export function dealNote(deal: Deal, day?: string, isOnlyWinnable = false): Words {
  if (isOnlyWinnable) return t('Winnable deal {deal}', { deal: day ?? String(deal) });
  if (day) return day;
  return typeof deal === 'number' ? t('Deal {deal}', { deal }) : t('Own deal');
}

/** Empty unless the deal is one of the game's graded ones. */
export const gradeNote = (game: Game, deal: Deal): Words[] =>
  GRADES.filter((grade) => dealsOfGrade(game, grade).includes(deal as number)).map((grade) => GRADE_NAMES[grade]);

export const LAMP_NOTES: Readonly<Record<Verdict | 'thinking', Phrase>> = {
  winnable: t('● Winnable'),
  unwinnable: t('× No win'),
  unknown: t('? Unknown'),
  thinking: t('○ Thinking'),
};
