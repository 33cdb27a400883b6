import type { Guide } from 'lowrez-patience/toolkit';
import { guideOf, SPIDER_MOVES } from '../spider/guide.ts';

/** With one suit there is nothing to show about mixing them. */
export const guide: Guide = guideOf([], SPIDER_MOVES);
