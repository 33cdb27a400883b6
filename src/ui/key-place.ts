const NOT_LATIN = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;
const PUNCTUATION: Readonly<Record<string, string | undefined>> = { Comma: ',', Period: '.' };

/**
 * What a key would type on a US keyboard, so that shortcuts work when it types a letter of another script, or a sign
 * on the digits' row as on AZERTY. A Latin letter is taken as it is, wherever its layout has put it.
 */
export function keyByPlace(key: string, code: string, isShifted: boolean): string | undefined {
  if (key.length !== 1) return undefined;
  if (code.startsWith('Digit')) return isShifted ? undefined : code.slice(-1);
  if (!NOT_LATIN.test(key)) return undefined;
  return code.startsWith('Key') ? code.slice(-1).toLowerCase() : PUNCTUATION[code];
}
