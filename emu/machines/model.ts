import type { Size } from '../video/geometry.ts';
import { cgaPalette, pcPalette, stPalette, type Palette } from '../video/palette.ts';

export const MODEL_IDS = ['st', 'pc', 'cga'] as const;
export type ModelId = (typeof MODEL_IDS)[number];

/** The fixed facts of one kind of machine. */
export interface Model {
  readonly id: ModelId;
  readonly name: string;
  readonly ticksPerSecond: number;
  /** How many pixel values the framebuffer holds. */
  readonly colours: number;
  /** A pixel's width over its height on the machine's own monitor. */
  readonly pixelAspect: number;
  /** How much border that monitor shows on each side of the picture, in pixels. */
  readonly border: Size;
  /** Whether a program can give each scanline its own palette. */
  readonly hasRasters: boolean;
  readonly soundChip: 'ym2149' | 'speaker';
  /** Decides the system font and how the pointer is drawn. */
  readonly system: 'gem' | 'dos';
  readonly powerOnPalette: Palette;
}

const IBM_COMPATIBLE = {
  ticksPerSecond: 60,
  pixelAspect: 5 / 6,
  border: { width: 12, height: 8 },
  soundChip: 'speaker',
  system: 'dos',
} as const;

export const MODELS: Readonly<Record<ModelId, Model>> = {
  st: {
    id: 'st',
    name: 'ST',
    ticksPerSecond: 50,
    colours: 16,
    pixelAspect: 0.919,
    border: { width: 16, height: 14 },
    hasRasters: true,
    soundChip: 'ym2149',
    system: 'gem',
    powerOnPalette: stPalette([
      0x777, 0x700, 0x070, 0x770, 0x007, 0x707, 0x077, 0x555, 0x333, 0x733, 0x373, 0x773, 0x337, 0x737, 0x377, 0x000,
    ]),
  },
  pc: { ...IBM_COMPATIBLE, id: 'pc', name: 'PC', colours: 16, hasRasters: false, powerOnPalette: pcPalette() },
  cga: { ...IBM_COMPATIBLE, id: 'cga', name: 'CGA', colours: 4, hasRasters: true, powerOnPalette: cgaPalette(4, 0x30) },
};

export const isModelId = (text: string): text is ModelId => MODEL_IDS.some((id) => id === text);
