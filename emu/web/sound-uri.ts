import type { Sound, SoundChip } from '../sound/sound.ts';
import { synthesise } from '../sound/synthesise.ts';
import { encodeWav } from '../sound/wav.ts';

const SAMPLE_RATE = 32_000;

/** A sound as a WAV file in a data URI. */
export function soundUri(sound: Sound, chip: SoundChip): string {
  const wav = encodeWav(synthesise(sound, chip, SAMPLE_RATE), SAMPLE_RATE);
  const slice = 8192;
  let text = '';
  for (let start = 0; start < wav.length; start += slice) {
    text += Reflect.apply(String.fromCharCode, undefined, wav.subarray(start, start + slice));
  }
  return `data:audio/wav;base64,${btoa(text)}`;
}
