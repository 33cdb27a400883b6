/** A target's id is the move that a left click makes. These are for the cells where it makes several moves or none. */
export const openCellId = (name: string): string => `around-${name}`;
export const flaggedCellId = (name: string): string => `flagged-${name}`;
