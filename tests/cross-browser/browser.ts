/** What the scenario needs of a browser. Its input comes from outside the page, as a player's does. */
export interface Browser {
  readonly version: string;
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page, awaited if it is a promise. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** At a point of the window, in CSS pixels. */
  click(x: number, y: number): Promise<void>;
  /** A line break is the Enter key. */
  type(text: string): Promise<void>;
  /** A PNG file of the window. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1000, height: 720 };
