/**
 * Exact square pixels; the machine's own pixel shape and border; those on a curved tube with scan lines; or square
 * pixels as large as the room allows.
 */
export const DISPLAYS = ['sharp', 'tv', 'crt', 'fit'] as const;
export type Display = (typeof DISPLAYS)[number];

export interface DisplaySettings {
  readonly display: Display;
  /** Degrees clockwise. */
  readonly rotation: 0 | 90 | 180 | 270;
  /** Per cent of each edge kept clear, 0 to 15. */
  readonly overscan: number;
}
