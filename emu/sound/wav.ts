const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const FULL_SCALE = 0x7fff;

/** A mono, 16-bit WAV file. */
export function encodeWav(samples: Float32Array, sampleRate: number): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * SAMPLE_BYTES);
  const view = new DataView(bytes.buffer);
  const chunk = (offset: number, name: string, length: number): void => {
    bytes.set(new TextEncoder().encode(name), offset);
    view.setUint32(offset + name.length, length, true);
  };
  chunk(0, 'RIFF', bytes.length - 8);
  chunk(8, 'WAVEfmt ', 16);
  view.setUint16(20, 1, true); // Uncompressed
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * SAMPLE_BYTES, true);
  view.setUint16(32, SAMPLE_BYTES, true);
  view.setUint16(34, 8 * SAMPLE_BYTES, true);
  chunk(36, 'data', bytes.length - HEADER_BYTES);
  for (let sample = 0; sample < samples.length; sample++) {
    const level = Math.max(-1, Math.min(1, samples[sample]));
    view.setInt16(HEADER_BYTES + sample * SAMPLE_BYTES, Math.round(level * FULL_SCALE), true);
  }
  return bytes;
}
