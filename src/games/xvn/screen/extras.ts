/** What the first frame of a table does not need. The page fetches it when the player first points, moves or opens a box. */
export { finishingMoves, onlyCircles } from '../ending.ts';
export { SafePlay } from '../safe-moves.ts';
export { LocateMode } from './locate-mode.ts';
export { drawOpenFold, drawRelatives } from './relative-marks.ts';
export { relativeFacts } from './relatives.ts';
