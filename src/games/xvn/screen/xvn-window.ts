/** The XVN window: the mode, the count of moves, the notes, and the cue that it opens the control panel. */
import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { joinWords, t, type Words } from '../../../text/phrase.ts';
import { NARROW, type Pen } from '../../../ui/pen.ts';
import { themeOf } from '../../../ui/theme.ts';
import type { Mode } from './mode.ts';

export interface Status {
  readonly mode: Mode;
  readonly moves: Words;
  /** The deal comes first. */
  readonly notes: readonly Words[];
  readonly hasPanel: boolean;
}

const CUE = t('▼ Control panel ▼');
const SHORT_CUE = t('▼ Panel');
const GAP = 4;

/** The notes beside the count of moves and those beside the cue. If they cannot all fit, the first give way. */
function shareOut(notes: readonly Words[], rooms: readonly number[], widthOf: (words: Words) => number): Words[] {
  for (let split = notes.length; split >= 0; split--) {
    const lines = [notes.slice(0, split), notes.slice(split)].map((some) => joinWords(some, ' · '));
    if (lines.every((line, index) => widthOf(line) <= rooms[index])) return lines;
  }
  return notes.length > 1 ? shareOut(notes.slice(1), rooms, widthOf) : ['', notes[0] ?? ''];
}

export function drawXvnWindow(pen: Pen, box: Rect, { mode, moves, notes, hasPanel }: Status): void {
  const { roles } = pen;
  const widthOf = (words: Words): number => NARROW.measure(pen.read(words));
  themeOf(pen.model).window(pen, box, joinWords(['XVN', mode.name], ' '), { flat: true });
  const lines = [0, 1].map((line) => rect(box.x + 5, box.y + 11 + line * 8, box.width - 10, 10));
  pen.text(moves, lines[0], { ink: roles.text });
  if (mode.prompt) return pen.text(mode.prompt, lines[1], { ink: roles.heading });

  const rooms = [moves, hasPanel ? SHORT_CUE : ''].map((words) => lines[0].width - GAP - widthOf(words));
  const shared = shareOut(notes, rooms, widthOf);
  shared.forEach((words, index) => pen.text(words, lines[index], { ink: roles.text, align: 'right' }));
  if (!hasPanel) return;
  const taken = widthOf(shared[1]);
  const cue = [CUE, SHORT_CUE].find((words) => widthOf(words) + GAP + taken <= lines[1].width) ?? '▼';
  pen.text(cue, lines[1], { ink: roles.heading, align: taken > 0 ? 'left' : 'centre' });
}
