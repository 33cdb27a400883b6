import { DOS_SHEET } from '../../assets/fonts/dos.ts';
import { GEM_SHEET } from '../../assets/fonts/gem.ts';
import { NARROW_SHEET } from '../../assets/fonts/narrow.ts';
import { Font } from './font.ts';

/** An 8×8 font for each system, and a proportional one, nine pixels high, that all share. */
export const FONTS: Readonly<Record<'gem' | 'dos' | 'narrow', Font>> = {
  gem: new Font(GEM_SHEET),
  dos: new Font(DOS_SHEET),
  narrow: new Font(NARROW_SHEET),
};
