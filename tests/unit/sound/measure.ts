export const rms = (samples: ArrayLike<number>) =>
  Math.sqrt(Array.from(samples).reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);

export const peak = (samples: Float32Array | Float64Array) =>
  (samples as Float32Array).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export const decibels = (ratio: number) => 20 * Math.log10(ratio);

export const between = (samples: Float32Array, rate: number, from: number, to: number) =>
  samples.subarray(Math.round(from * rate), Math.round(to * rate));

/** In hertz, from the first and last of the upward crossings of zero. */
export function pitch(samples: Float32Array, rate: number) {
  const crossings = [];
  for (let at = 1; at < samples.length; at++) {
    if (samples[at - 1] < 0 && samples[at] >= 0) crossings.push(at - samples[at] / (samples[at] - samples[at - 1]));
  }
  return (rate * (crossings.length - 1)) / (crossings.at(-1)! - crossings[0]);
}

/** The magnitude of each frequency up to half the sample rate, through a Blackman window. The length is a power of 2. */
export function spectrum(samples: Float32Array) {
  const size = samples.length;
  const real = new Float64Array(size);
  const imaginary = new Float64Array(size);
  const bits = Math.log2(size);
  samples.forEach((sample, at) => {
    let reversed = 0;
    for (let bit = 0; bit < bits; bit++) reversed = (reversed << 1) | ((at >> bit) & 1);
    const angle = (2 * Math.PI * at) / size;
    real[reversed] = sample * (0.42 - 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle));
  });
  for (let half = 1; half < size; half *= 2) {
    for (let offset = 0; offset < half; offset++) {
      const cosine = Math.cos((Math.PI * offset) / half);
      const sine = -Math.sin((Math.PI * offset) / half);
      for (let low = offset; low < size; low += 2 * half) {
        const high = low + half;
        const turnedReal = real[high] * cosine - imaginary[high] * sine;
        const turnedImaginary = real[high] * sine + imaginary[high] * cosine;
        real[high] = real[low] - turnedReal;
        imaginary[high] = imaginary[low] - turnedImaginary;
        real[low] += turnedReal;
        imaginary[low] += turnedImaginary;
      }
    }
  }
  return real.subarray(0, size / 2).map((part, bin) => Math.hypot(part, imaginary[bin]));
}

/** The spectrum of a whole sound, with silence either side so that the window leaves its ends alone. */
export function wholeSpectrum(samples: Float32Array) {
  const padded = new Float32Array(2 ** Math.ceil(Math.log2(2 * samples.length)));
  padded.set(samples, (padded.length - samples.length) >> 1);
  return spectrum(padded);
}

/** How much of a spectrum lies in the frequencies that pass a test, in decibels. */
export function shareOf(magnitudes: Float64Array, rate: number, wanted: (hertz: number) => boolean) {
  const part = magnitudes.map((magnitude, bin) => (wanted((bin * rate) / 2 / magnitudes.length) ? magnitude : 0));
  return decibels(rms(part) / rms(magnitudes));
}
