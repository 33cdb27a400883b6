// All times are in milliseconds.

/** A wait longer than this is slow. It leaves room for a screen that refreshes only 30 times a second. */
const SLOW = 42;
/** The most that one wait counts for, so that a hiccup or a spell in a hidden tab cannot decide alone. */
const LONGEST_COUNTED = 400;
/** What each prompt frame takes off the arrears. */
const FORGIVEN = 40;
const MOST_ARREARS = 1200;
/** A frame is part of an animation if it is drawn this soon after the browser was ready for it. */
const ANIMATION_GAP = 60;

/** Judges whether the browser keeps up with animation, from how long it takes to offer a frame after each drawing. */
export class Pacing {
  private arrears = 0;
  private waiting = 0;
  private readyAt = -Infinity;

  constructor(private readonly onTooSlow: () => void) {}

  frameDrawn(): void {
    const drawnAt = performance.now();
    const judged = !document.hidden && (this.waiting > 0 || drawnAt - this.readyAt < ANIMATION_GAP);
    this.waiting++;
    requestAnimationFrame(() => {
      this.waiting--;
      this.readyAt = performance.now();
      if (judged) this.judge(this.readyAt - drawnAt);
    });
  }

  private judge(wait: number): void {
    this.arrears = Math.max(0, this.arrears + (wait > SLOW ? Math.min(wait, LONGEST_COUNTED) : -FORGIVEN));
    if (this.arrears < MOST_ARREARS) return;
    this.arrears = 0;
    this.onTooSlow();
  }
}
