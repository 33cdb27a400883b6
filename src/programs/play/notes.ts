/** The short facts that a table shows beside its cards. */
import type { Verdict } from '../../search/engine.ts';
import type { Deal } from '../../table/table.ts';
import { say, type Phrase } from '../../text/phrase.ts';

export const PRACTICE_NOTE = say('Practice', 'Exercice');

export function dealNote(deal: Deal, day?: string): Phrase {
  if (day) return say(day, day);
  return typeof deal === 'number' ? say(`Deal ${deal}`, `Donne ${deal}`) : say('Own deal', 'Donne libre');
}

export const LAMP_NOTES: Readonly<Record<Verdict | 'thinking', Phrase>> = {
  winnable: say('● Winnable', '● Gagnable'),
  unwinnable: say('× No win', '× Perdue'),
  unknown: say('? Unknown', '? Incertaine'),
  thinking: say('○ Thinking', '○ Calcul'),
};
