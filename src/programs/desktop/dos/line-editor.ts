import type { Stage } from '../../../ui/stage.ts';

const LONGEST_LINE = 63;
const MOST_REMEMBERED = 30;

/** The line being typed, and the earlier ones. */
export class LineEditor {
  text = '';
  private history: string[] = [];
  /** How many lines back the text was recalled from. */
  private back = 0;

  constructor(private readonly stage: Stage) {}

  type(character: string): void {
    const { stage, text } = this;
    // An input method may give full-width letters and digits, and a phone a space that does not break.
    const fit = [character, character.normalize('NFKC')].find((form) => stage.machine.font.canShow(form));
    if (fit && text.length < LONGEST_LINE) this.text += fit;
    else stage.sound('refusal');
  }

  erase(): void {
    this.text = this.text.slice(0, -1);
  }

  clear(): void {
    this.text = '';
    this.back = 0;
  }

  /** 1 is the line before, and -1 the line after. */
  recall(step: number): void {
    const back = this.back + step;
    if (back < 0 || back > this.history.length) return;
    this.back = back;
    this.text = back === 0 ? '' : this.history[this.history.length - back];
    this.stage.announce(this.text);
  }

  /** Ends the line and returns it. */
  take(isRemembered: boolean): string {
    const { text } = this;
    if (isRemembered && text.trim() !== '' && text !== this.history.at(-1))
      this.history = [...this.history.slice(1 - MOST_REMEMBERED), text];
    this.clear();
    return text;
  }
}
