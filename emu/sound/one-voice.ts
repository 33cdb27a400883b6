import { CHANNELS, NOISE_OFF, REGISTER, TONE_OFF, USE_ENVELOPE } from './chips.ts';
import { makeDosound, runDosound, type RegisterWrite } from './dosound.ts';
import type { Sound } from './sound.ts';

const BOTH_OFF = TONE_OFF | NOISE_OFF;
const ALL_OFF = 7 * BOTH_OFF;

const made = new WeakMap<Sound, Sound>();

function reduced(script: readonly number[]): number[] {
  const { writes, ticks } = runDosound(script);
  const registers = new Uint8Array(16);
  registers[REGISTER.mixer] = ALL_OFF;
  const switchesOf = (channel: number): number => (registers[REGISTER.mixer] >> channel) & BOTH_OFF;
  const isHeard = (channel: number): boolean => {
    const volume = registers[REGISTER.volume + channel];
    return volume >= USE_ENVELOPE || (volume > 0 && switchesOf(channel) !== BOTH_OFF);
  };
  const rest = (tick: number): RegisterWrite => ({ tick, register: REGISTER.volume + 1, value: 0 });
  let channel = 0;
  const result = writes.flatMap((write, place) => {
    const { tick, register, value } = write;
    registers[register] = value;
    const shared = register === REGISTER.noise || register >= REGISTER.envelope ? [write] : [];
    if (writes[place + 1]?.tick === tick) return shared;
    channel = CHANNELS.find(isHeard) ?? channel;
    return [
      ...shared,
      { tick, register: REGISTER.tone, value: registers[REGISTER.tone + 2 * channel] },
      { tick, register: REGISTER.tone + 1, value: registers[REGISTER.tone + 2 * channel + 1] },
      { tick, register: REGISTER.volume, value: registers[REGISTER.volume + channel] },
      { tick, register: REGISTER.mixer, value: (ALL_OFF & ~BOTH_OFF) | switchesOf(channel) },
    ];
  });
  // These two change nothing, but keep the script's waits at its start and end.
  return makeDosound([rest(0), ...result, rest(ticks)]);
}

/** An effect as it plays over a tune. It has one voice, which takes the first of its channels that is sounding. */
export function inOneVoice(sound: Sound): Sound {
  const result = made.get(sound) ?? { ym2149: reduced(sound.ym2149), speaker: sound.speaker };
  made.set(sound, result);
  return result;
}
