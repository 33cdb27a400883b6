import type { Description } from './program.ts';

/** Whether a screen reader is told of the whole screen again. Two boxes in a row may share a title, as two warnings do. */
export const isAnotherScreen = ({ title, lines }: Description, before: Description): boolean =>
  title !== before.title || (lines.length > 0 && !lines.some((line) => before.lines.includes(line)));
