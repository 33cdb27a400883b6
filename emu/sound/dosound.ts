/** TOS's sound scripts: register writes, slides and waits, which a timer runs fifty times a second. */
import { checkLength, SoundError } from './sound.ts';

export const DOSOUND_HERTZ = 50;

const LAST_REGISTER = 0x0f;
const LOAD = 0x80;
const SLIDE = 0x81;
/** As is every command above it. */
const WAIT = 0x82;
const LONGEST_WAIT = 256;

export interface RegisterWrite {
  readonly tick: number;
  readonly register: number;
  readonly value: number;
}

/** What a script does to the chip. */
export interface Timeline {
  /** In order of time. */
  readonly writes: readonly RegisterWrite[];
  /** The tick on which the script stops. */
  readonly ticks: number;
}

const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, '0')}`;

export function runDosound(script: readonly number[]): Timeline {
  const writes: RegisterWrite[] = [];
  let [offset, commandOffset, tick, accumulator] = [0, 0, 0, 0];

  const fault = (cause: string): SoundError => new SoundError(`Byte ${commandOffset} of the Dosound script: ${cause}.`);
  const next = (): number => {
    if (offset >= script.length) throw fault('it ends without a stop command, such as 0xff 0x00');
    const byte = script[offset++];
    if ((byte & 0xff) !== byte) throw fault(`${byte} is not a byte`);
    return byte;
  };
  const checkedRegister = (register: number): number => {
    if (register > LAST_REGISTER) throw fault(`the YM2149 has no register ${hex(register)}`);
    return register;
  };
  const slide = (register: number, step: number, end: number): void => {
    const start = accumulator;
    do {
      accumulator = (accumulator + step) & 0xff;
      if (accumulator === start && start !== end) {
        throw fault(`a slide from ${start} in steps of ${step} never reaches ${end}`);
      }
      writes.push({ tick: tick++, register, value: accumulator });
    } while (accumulator !== end);
  };

  for (;;) {
    checkLength(tick / DOSOUND_HERTZ);
    commandOffset = offset;
    const command = next();
    if (command < LOAD) writes.push({ tick, register: checkedRegister(command), value: next() });
    else if (command === LOAD) accumulator = next();
    else if (command === SLIDE) slide(checkedRegister(next()), next(), next());
    else {
      const skipped = next();
      if (skipped === 0) return { writes, ticks: tick };
      tick += skipped + 1;
    }
  }
}

/** The script that makes these writes and stops after the last. The first must be on tick 0. */
export function makeDosound(writes: readonly RegisterWrite[]): number[] {
  const script: number[] = [];
  writes.forEach(({ tick, register, value }, place) => {
    let gap = (writes[place + 1]?.tick ?? tick) - tick;
    // The shortest wait takes two ticks. A single tick passes in a slide that arrives at once.
    if (gap % LONGEST_WAIT === 1) {
      script.push(LOAD, value, SLIDE, register, 0, value);
      gap--;
    } else {
      script.push(register, value);
    }
    for (; gap > 0; gap -= LONGEST_WAIT) script.push(WAIT, Math.min(gap, LONGEST_WAIT) - 1);
  });
  return [...script, WAIT, 0];
}
