import { DESKTOP_ICONS } from '../../../assets/desktop-icons.ts';
import type { Listing } from '../../collection/collection.ts';
import type { Icon } from '../../ui/pen.ts';

export const iconOfProgram = ({ desktop, icon }: Listing): Icon => desktop?.icon ?? icon ?? DESKTOP_ICONS.program;
