const TAPS = 16;
const PHASES = 512;
/** As a share of the sample rate. With this many taps, nothing is left at a half. */
const CUTOFF = 0.33;
const GLIDE_SECONDS = 0.004;
const DC_BLOCK_HERTZ = 20;
/** A small loudspeaker, which takes the edge off square waves. */
const TREBLE_HERTZ = 5000;
/** Time enough for the lowest tone to reach its last edge, and for the filters to settle. */
export const TAIL_SECONDS = 0.06;
const FADE_SECONDS = 0.02;

let pulses: Float32Array | undefined;

/** A Blackman-windowed sinc pulse of unit area, for each fraction of a sample at which an edge can fall. */
function makePulses(): Float32Array {
  const table = new Float32Array(PHASES * TAPS);
  for (let phase = 0; phase < PHASES; phase++) {
    const pulse = table.subarray(phase * TAPS, (phase + 1) * TAPS);
    let area = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      const offset = tap + 1 - TAPS / 2 - (phase + 0.5) / PHASES;
      const angle = (2 * Math.PI * offset) / TAPS;
      const window = 0.42 + 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle);
      area += pulse[tap] = (window * Math.sin(2 * Math.PI * CUTOFF * offset)) / offset;
    }
    for (let tap = 0; tap < TAPS; tap++) pulse[tap] /= area;
  }
  return table;
}

/**
 * Both chips only ever jump between levels. Adding each jump as a band-limited step, at its exact time, avoids
 * aliasing, and costs far less than sampling at the chip's own clock.
 */
export class Waveform {
  private slopes: Float32Array<ArrayBuffer>;
  private readonly pulses = (pulses ??= makePulses());
  /** How many samples have been taken. `slopes` holds those that follow. */
  private taken = 0;
  private filters = [0, 0, 0];

  /** There is room for a short tail after `seconds`. */
  constructor(
    seconds: number,
    private readonly sampleRate: number,
  ) {
    this.slopes = new Float32Array(Math.ceil((seconds + TAIL_SECONDS) * sampleRate));
  }

  step(seconds: number, height: number): void {
    const { slopes, pulses: table } = this;
    const position = seconds * this.sampleRate;
    const first = Math.floor(position) - this.taken;
    if (first + TAPS > slopes.length) return;
    const pulse = Math.floor((position % 1) * PHASES) * TAPS;
    for (let tap = 0; tap < TAPS; tap++) slopes[first + tap] += height * table[pulse + tap];
  }

  /** Makes room for this many samples, and a short tail. */
  reserve(count: number): void {
    const slopes = new Float32Array(Math.max(this.slopes.length, count + Math.ceil(TAIL_SECONDS * this.sampleRate)));
    slopes.set(this.slopes);
    this.slopes = slopes;
  }

  /** The next samples, filtered. Every step before their end must have been made. */
  take(count: number): Float32Array<ArrayBuffer> {
    const { slopes, sampleRate } = this;
    const samples = slopes.subarray(0, count);
    const leak = Math.exp((-2 * Math.PI * DC_BLOCK_HERTZ) / sampleRate);
    const follow = 1 - Math.exp((-2 * Math.PI * TREBLE_HERTZ) / sampleRate);
    let [level, softened, softer] = this.filters;
    for (let sample = 0; sample < count; sample++) {
      level = level * leak + samples[sample];
      softened += (level - softened) * follow;
      softer += (softened - softer) * follow;
      samples[sample] = softer;
    }
    // In a long silence the filters would reach numbers so small that arithmetic on them is slow.
    this.filters = [level, softened, softer].map((value) => (Math.abs(value) < 1e-20 ? 0 : value));
    this.slopes = slopes.slice(count);
    this.taken += count;
    return samples;
  }

  /** All the samples, ending in silence. Call it once, after the last step. */
  finish(): Float32Array {
    const samples = this.take(this.slopes.length);
    const fadeSamples = FADE_SECONDS * this.sampleRate;
    for (let left = 0; left < fadeSamples; left++) samples[samples.length - 1 - left] *= left / fadeSamples;
    return samples;
  }
}

/** One source of sound in a waveform. Its loudness changes only at its own edges, and by degrees, so never clicks. */
export class Voice {
  private output = 0;
  private amplitude = 0;
  private changedAt = 0;

  constructor(private readonly waveform: Waveform) {}

  /** The wave has an edge here, and is heading for this amplitude. */
  edge(seconds: number, wave: number, amplitude: number): void {
    const progress = Math.min(1, (seconds - this.changedAt) / GLIDE_SECONDS);
    const reached = this.amplitude + (amplitude - this.amplitude) * progress;
    this.jump(seconds, wave, Math.abs(amplitude - reached) < 1e-4 ? amplitude : reached);
  }

  /** Goes to a level at once, for when the changes of amplitude are themselves the wave. */
  jump(seconds: number, wave: number, amplitude: number): void {
    const output = wave * amplitude;
    if (output !== this.output) this.waveform.step(seconds, output - this.output);
    this.output = output;
    this.amplitude = amplitude;
    this.changedAt = seconds;
  }

  /** A sound that begins here swells from here, however long the silence before it. */
  wake(seconds: number): void {
    if (this.silent) this.changedAt = seconds;
  }

  get silent(): boolean {
    return this.amplitude === 0;
  }
}
