/** `lowrez-patience/machine`: the virtual computer, in Node or in a browser. */
export { Disk } from '../../emu/disk/disk.ts';
export type { Button, InputEvent } from '../../emu/input/events.ts';
export { click, drag, moveTo, press, tap, typeText } from '../../emu/input/gestures.ts';
export type { PointerShape } from '../../emu/input/pointer.ts';
export { Machine, type MachineOptions } from '../../emu/machine.ts';
export { MODEL_IDS, type Model, type ModelId } from '../../emu/machines/model.ts';
export type { PictureFormat } from '../../emu/pictures/format-names.ts';
export { encodePicture } from '../../emu/pictures/formats.ts';
export { paletteFromPicture, spriteFromPi1, spriteFromPng, type SpriteOptions } from '../../emu/pictures/sprites.ts';
export type { Description, Program, ProgramFactory, SideButton, Target } from '../../emu/program.ts';
export { Random } from '../../emu/random.ts';
export { compose, type Score } from '../../emu/sound/compose.ts';
export { SoundRecorder } from '../../emu/sound/recorder.ts';
export type { Sound, SoundChip, SoundOutput } from '../../emu/sound/sound.ts';
export { composeTune, type Section, type Tune, type TuneScore } from '../../emu/sound/tune.ts';
export { encodeWav } from '../../emu/sound/wav.ts';
export { Font } from '../../emu/video/font.ts';
export { FONTS } from '../../emu/video/fonts.ts';
export type { Frame } from '../../emu/video/frame.ts';
export {
  centredIn,
  centreOf,
  clamp,
  contains,
  HEIGHT,
  inset,
  rect,
  WIDTH,
  type Point,
  type Rect,
  type Size,
} from '../../emu/video/geometry.ts';
export { cgaPalette, pcPalette, stPalette, type Palette, type Rgb } from '../../emu/video/palette.ts';
export { flattened, type Flattened, type Rasters } from '../../emu/video/rasters.ts';
export {
  cropped,
  dither,
  enlarged,
  flipped,
  parseSprite,
  TRANSPARENT,
  type Ink,
  type Sprite,
} from '../../emu/video/sprite.ts';
export { Surface } from '../../emu/video/surface.ts';
