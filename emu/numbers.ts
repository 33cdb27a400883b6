/** Numbers as people type them. Every record, flag, address, script and setting reads its numbers here. */
import { asTyped, quoted } from './text.ts';

/** Digits in threes, with one kind of separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([,.'’_ ])\d{3}(?:\1\d{3})*$/;

const tidied = (text: string): string =>
  asTyped(text)
    .replace(/[\uFF0B-\uFF19]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\+/, '');

/** Reads `1000`, `1,000`, `1 000`, `11.982` and a spreadsheet's `617.0`. `1.000` may be 1 or 1000, so it is refused. */
export function parseWholeNumber(text: string, least = 0, most = Number.MAX_SAFE_INTEGER): number | undefined {
  const plain = tidied(text);
  const digits = GROUPED.test(plain) && !/^\d+\.000$/.test(plain) ? plain.replace(/\D/g, '') : plain;
  const number = /^\d+(?:\.00?)?$/.test(digits) ? Number(digits) : NaN;
  return number >= least && number <= most ? number : undefined;
}

/** Reads `1.5`, `1,5`, `1e3`, `1 000,5` and `1,000.5`. `1,500` may be 1.5 or 1500, so it is refused. */
export function parseDecimal(text: string): number | undefined {
  const plain = tidied(text);
  if (/^[1-9]\d{0,2},\d{3}$/.test(plain)) return undefined;
  const [, whole = plain, fraction = ''] = /^([^.]*)\.(\d*)$/.exec(plain) ?? /^([^,]*),(\d*)$/.exec(plain) ?? [];
  const digits = `${GROUPED.test(whole) ? whole.replace(/\D/g, '') : whole}${fraction && `.${fraction}`}`;
  const number = /^(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?$/i.test(digits) ? Number(digits) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** For a number that was refused: a sentence with its two readings, if that is the cause. */
export function ambiguityOf(text: string): string | undefined {
  const [, whole, rest] = /^([1-9]\d{0,2})[,.](\d{3})$/.exec(tidied(text)) ?? [];
  if (!whole) return undefined;
  return `${quoted(text)} may mean ${whole}${rest} or ${Number(`${whole}.${rest}`)}. Write the one that you mean.`;
}
