import { CHANNELS, ENVELOPE_STEPS, NOISE_OFF, REGISTER, TONE_OFF, USE_ENVELOPE } from './chips.ts';

const MASKS = [0xff, 0x0f, 0xff, 0x0f, 0xff, 0x0f, 0x1f, 0xff, 0x1f, 0x1f, 0x1f, 0xff, 0xff, 0x0f, 0xff, 0xff];
const SHAPE = { hold: 1, alternate: 2, attack: 4, continue: 8 };

/** The measured output for volumes 0 to 15. */
const VOLUMES = [
  0, 0.0077, 0.014, 0.02, 0.0297, 0.0404, 0.0583, 0.0778, 0.1111, 0.1485, 0.2116, 0.2811, 0.4004, 0.5344, 0.758, 1,
];

/** Volume v is envelope step 2v + 1. The scale is logarithmic, so the steps between are taken as geometric means. */
const LEVELS = Float64Array.from({ length: ENVELOPE_STEPS }, (_, step) => {
  const volume = step >> 1;
  if (step % 2 === 1 || volume === 0) return VOLUMES[volume];
  return volume === 1 ? VOLUMES[1] / 2 : Math.sqrt(VOLUMES[volume - 1] * VOLUMES[volume]);
});

class Counter {
  period = 1;
  count = 0;

  get remaining(): number {
    return Math.max(1, this.period - this.count);
  }

  /** Returns how many times the counter fired. */
  advance(cycles: number): number {
    const beyond = cycles - this.remaining;
    this.count = beyond < 0 ? this.count + cycles : beyond % this.period;
    return beyond < 0 ? 0 : 1 + Math.floor(beyond / this.period);
  }
}

/** The ST's sound chip: three square waves, a noise generator and an envelope, as TOS leaves them, all switched off. */
export class Ym2149 {
  private readonly registers = new Uint8Array(16);
  private readonly tones = CHANNELS.map(() => new Counter());
  private readonly noise = new Counter();
  private readonly envelope = new Counter();
  private toneBits = 0;
  /** The real one runs from power-on. Starting it from 1 would open every sound with long silences, heard as a thump. */
  private noiseShifter = 0x1_69d3;
  private envelopePosition = ENVELOPE_STEPS;

  constructor() {
    this.write(REGISTER.mixer, 0x3f);
  }

  write(register: number, value: number): void {
    const { registers } = this;
    registers[register] = value & MASKS[register];
    const period = (low: number): number => registers[low] | (registers[low + 1] << 8) || 1;
    for (const channel of CHANNELS) this.tones[channel].period = period(REGISTER.tone + 2 * channel);
    this.noise.period = 2 * (registers[REGISTER.noise] || 1);
    this.envelope.period = period(REGISTER.envelope);
    if (register === REGISTER.shape) this.envelopePosition = this.envelope.count = 0;
  }

  advance(cycles: number): void {
    for (let channel = 0; channel < 3; channel++) this.toneBits ^= (this.tones[channel].advance(cycles) & 1) << channel;
    this.envelopePosition += this.envelope.advance(cycles);
    const shifts = this.noise.advance(cycles);
    // Where the sequence resumes cannot be heard, so it waits while no channel listens.
    if ((this.registers[REGISTER.mixer] & (7 * NOISE_OFF)) === 7 * NOISE_OFF) return;
    for (let shift = 0; shift < shifts; shift++) {
      const bits = this.noiseShifter;
      this.noiseShifter = (bits >> 1) | (((bits ^ (bits >> 3)) & 1) << 16);
    }
  }

  /** For how many cycles a channel's output is sure to stay as it is, if nothing is written. */
  steadyFor(channel: number): number {
    return Math.min(
      this.hasTone(channel) ? this.tones[channel].remaining : Infinity,
      this.hasNoise(channel) ? this.noise.remaining : Infinity,
      this.usesEnvelope(channel) && !this.envelopeEnded ? this.envelope.remaining : Infinity,
    );
  }

  isHigh(channel: number): boolean {
    const tone = !this.hasTone(channel) || ((this.toneBits >> channel) & 1) === 1;
    return tone && (!this.hasNoise(channel) || (this.noiseShifter & 1) === 1);
  }

  /** The share of the time for which a channel is high. */
  duty(channel: number): number {
    return (this.hasTone(channel) ? 0.5 : 1) * (this.hasNoise(channel) ? 0.5 : 1);
  }

  /** A channel's output while it is high, from 0 to 1. */
  level(channel: number): number {
    return this.usesEnvelope(channel)
      ? LEVELS[this.envelopeStep()]
      : VOLUMES[this.registers[REGISTER.volume + channel]];
  }

  usesEnvelope(channel: number): boolean {
    return (this.registers[REGISTER.volume + channel] & USE_ENVELOPE) !== 0;
  }

  get envelopeRepeats(): boolean {
    return (this.registers[REGISTER.shape] & (SHAPE.continue | SHAPE.hold)) === SHAPE.continue;
  }

  /** The cycles left until a single ramp that some channel follows is over. */
  get ringsFor(): number {
    if (this.envelopeRepeats || this.envelopeEnded || !CHANNELS.some((channel) => this.usesEnvelope(channel))) return 0;
    return this.envelope.remaining + (ENVELOPE_STEPS - 1 - this.envelopePosition) * this.envelope.period;
  }

  private get envelopeEnded(): boolean {
    return this.envelopePosition >= ENVELOPE_STEPS && !this.envelopeRepeats;
  }

  private hasTone(channel: number): boolean {
    return (this.registers[REGISTER.mixer] & (TONE_OFF << channel)) === 0;
  }

  private hasNoise(channel: number): boolean {
    return (this.registers[REGISTER.mixer] & (NOISE_OFF << channel)) === 0;
  }

  private envelopeStep(): number {
    const shape = this.registers[REGISTER.shape];
    const top = ENVELOPE_STEPS - 1;
    const attacks = (shape & SHAPE.attack) !== 0;
    const alternates = (shape & SHAPE.alternate) !== 0;
    if (this.envelopeEnded) return shape & SHAPE.continue && attacks !== alternates ? top : 0;
    const reversed = alternates && (this.envelopePosition & ENVELOPE_STEPS) !== 0;
    const step = this.envelopePosition & top;
    return attacks === reversed ? top - step : step;
  }
}
