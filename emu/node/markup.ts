/** Makes any text safe in HTML or XML, between tags or in a quoted attribute. XML has no way to write most controls. */
export const escaped = (text: string): string =>
  text
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
