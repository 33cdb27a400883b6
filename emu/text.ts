/** Reads a text file as editors save it: UTF-8, UTF-16 in either order, or failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The lines of a text, with any kind of line ending and without a byte-order mark. */
export const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, '').split(/\r\n|[\r\n\u2028]/);

/** Undoes what word processors and phones do to typed text: invisible marks, and dashes for hyphens. */
export const asTyped = (text: string): string =>
  text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/[\u2010-\u2015\u2212]/g, '-');

const LONGEST_QUOTE = 32;

/** A person's text made fit for a message: short, and with no control characters for a terminal to obey. */
export const quoted = (text: string): string =>
  `"${text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?')}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
