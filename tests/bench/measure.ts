import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

/** Linux alone tells Node 20 a thread's processor time: the first number here, in nanoseconds. */
export const THREAD_CLOCK = '/proc/thread-self/schedstat';

/**
 * Processor time in seconds: of this thread if it is one of a pool, and else of the process.
 * Unlike the wall clock, it does not grow when other programs run.
 */
export function cpuSeconds() {
  // This also brings the kernel's count for the thread up to date.
  const { user, system } = process.cpuUsage();
  return isMainThread ? (user + system) / 1e6 : parseInt(readFileSync(THREAD_CLOCK, 'utf8')) / 1e9;
}

export function timed<Result>(work: () => Result) {
  const start = cpuSeconds();
  const result = work();
  return { result, seconds: cpuSeconds() - start };
}

/** `timeIsUp` for a search that may use this much processor time. */
export function deadline(seconds: number) {
  const end = cpuSeconds() + seconds;
  return () => cpuSeconds() >= end;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]) => sum(values) / values.length;

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The mean with its 95% interval. */
export function meanWithInterval(values: number[]) {
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return `${centre.toFixed(2)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(2)}`;
}

/** A rate with its 95% Wilson interval. */
export function rateWithInterval(successes: number, trials: number) {
  const z = 1.96;
  const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
  const spread = (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
  const percent = (rate: number) => Number((100 * rate).toPrecision(3));
  return `${percent(successes / trials)}% (${percent(centre - spread)}–${percent(centre + spread)}), ${successes} of ${trials}`;
}

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

export function report(measure: string, figure: string) {
  console.log(`       ${measure}: ${figure}`);
}

/** Prints a figure beside its target. A miss makes the run fail. */
export function target(measure: string, figure: string, goal: string, met: boolean) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${measure}: ${figure} (target: ${goal})`);
  if (!met) process.exitCode = 1;
}
