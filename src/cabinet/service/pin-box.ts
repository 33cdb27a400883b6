import type { InputEvent } from '../../../emu/input/events.ts';
import { t, type Phrase } from '../../text/phrase.ts';
import { DIGITS, TextEntry } from '../../ui/text-entry.ts';
import type { KeyEvent } from '../panel.ts';
import type { RawInputScene, CabinetContext } from '../context.ts';

const LONGEST_PIN = 8;
const COIN_OR_DIGIT = t('That counts as a coin, unless it is part of the PIN.');

/** One way to read what was entered. */
export interface PinReading {
  readonly pin: string;
  /** How many of its digits were typed on a coin key, and so have been counted as coins. */
  readonly coins: number;
}

export interface PinBoxOptions {
  readonly id: string;
  readonly title: Phrase;
  readonly prompt: Phrase;
  /** The length of the PIN, where it is known. */
  readonly length?: number;
  readonly accepts?: (reading: PinReading) => boolean;
  /** Gets the accepted readings, the one with most digits first. Not called if the box is cancelled. */
  readonly done: (readings: readonly PinReading[]) => void;
}

interface CoinDigit {
  /** How many other digits came before it. */
  readonly place: number;
  readonly digit: string;
}

function readingsOf(text: string, coinDigits: readonly CoinDigit[]): PinReading[] {
  const plain = { pin: text, coins: 0 };
  const pin = coinDigits.reduceRight(
    (rest, { place, digit }) => rest.slice(0, place) + digit + rest.slice(place),
    text,
  );
  return coinDigits.length > 0 ? [{ pin, coins: coinDigits.length }, plain] : [plain];
}

/**
 * Takes a PIN. A coin switch and a keyboard's 5 send the same key, so that key is always counted as a coin, and the
 * entry is read both with and without it. Start's 1 is a digit only for someone who is typing.
 */
export class PinBox extends TextEntry implements RawInputScene {
  private isSteered = false;
  private readonly coinDigits: CoinDigit[];
  private readonly length?: number;

  constructor(
    private readonly cabinet: CabinetContext,
    { id, title, prompt, length, accepts = () => true, done }: PinBoxOptions,
  ) {
    const coinDigits: CoinDigit[] = [];
    const accepted = (text: string): PinReading[] => readingsOf(text, coinDigits).filter(accepts);
    super(cabinet.stage, {
      id,
      title,
      prompt: () => prompt,
      promptLines: 1,
      alphabet: DIGITS,
      longest: LONGEST_PIN,
      secret: true,
      objection: (text) => (accepted(text).length > 0 ? undefined : prompt),
      done: (text) => text && done(accepted(text)),
    });
    this.coinDigits = coinDigits;
    this.length = length;
  }

  rawInput(event: InputEvent): boolean {
    // Erasing a digit also drops the coin keys typed after it.
    while ((this.coinDigits.at(-1)?.place ?? 0) > this.field.text.length) this.coinDigits.pop();
    if (event.type === 'down') this.isSteered = true;
    return event.type === 'keydown' && !event.repeat && this.takesKey(event);
  }

  private takesKey(event: KeyEvent): boolean {
    const { stage, panel } = this.cabinet;
    const control = panel.controlOf(event);
    const isDigit = DIGITS.accepts.test(event.key);
    const typed = this.field.text.length;
    if (control === 'coin' && isDigit) {
      this.cabinet.takeCoin();
      if (this.coinDigits.length <= LONGEST_PIN) this.coinDigits.push({ place: typed, digit: event.key });
      stage.tell(COIN_OR_DIGIT);
      return true;
    }
    if (control === 'start' && isDigit && !this.isSteered && !this.isFull(typed)) {
      stage.input(event);
      return true;
    }
    if (control ? control !== 'coin' : isDigit) this.isSteered = control !== undefined;
    return false;
  }

  private isFull(typed: number): boolean {
    return typed >= (this.length ?? LONGEST_PIN);
  }
}
