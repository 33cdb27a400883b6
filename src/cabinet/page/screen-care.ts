const RETRY_MILLISECONDS = 30_000;
const SHIFT_MILLISECONDS = 60_000;
const SHIFT_PIXELS = [0, 1, 2, 1, 0, -1, -2, -1];

/** A browser drops the lock when the page is hidden, and may refuse it for a time, so it is asked for again. */
export function keepAwake(): void {
  let lock: WakeLockSentinel | undefined;
  const hold = async (): Promise<void> => {
    if (lock?.released === false || document.hidden || !('wakeLock' in navigator)) return;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
  };
  void hold();
  document.addEventListener('visibilitychange', hold);
  setInterval(hold, RETRY_MILLISECONDS);
}

/** Moves the whole picture a little each minute, for the parts of a table that stay put through a long game. */
export function shiftAgainstBurnIn(container: HTMLElement): void {
  let step = 0;
  setInterval(() => {
    step++;
    const [across, down] = [step, step + 2].map((place) => SHIFT_PIXELS[place % SHIFT_PIXELS.length]);
    container.style.translate = `${across / devicePixelRatio}px ${down / devicePixelRatio}px`;
  }, SHIFT_MILLISECONDS);
}
