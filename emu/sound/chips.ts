/** The two chips' clocks and registers. They are apart from the synthesis, which the page fetches later. */
const YM_CLOCK = 2_000_000;
/** The counters run at an eighth of the clock. All times here are in these cycles. */
export const CYCLES_PER_SECOND = YM_CLOCK / 8;
export const CHANNELS = [0, 1, 2] as const;

/** Tone periods take two registers for each channel, low byte first, and volumes take one. */
export const REGISTER = { tone: 0, noise: 6, mixer: 7, volume: 8, envelope: 11, shape: 13 } as const;
/** In a volume register, hands the channel to the envelope. */
export const USE_ENVELOPE = 0x10;
/** Channel A's bits in the mixer. Those of B and C follow each. */
export const TONE_OFF = 1;
export const NOISE_OFF = 8;
export const ENVELOPE_STEPS = 32;

/** The PC's timer, which drives its speaker. */
export const TIMER_HERTZ = 1_193_182;
export const BIOS_TICK_HERTZ = TIMER_HERTZ / 65_536;
