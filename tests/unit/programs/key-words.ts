/** English that asks for a keyboard or a mouse. "Enter" as a verb, and "another tab", do not. */
const KEY_WORDS = [
  /\b(?:click\w*|mouse(?! driver)|(?:right|left) button|key(?:s|board)?|press\w*|hover\w*|pointer|gamepad)\b/i,
  /\b(?:Esc|Escape|Ctrl|Shift|Backspace|Tab)\b/,
  // In a sentence, F1 may be a cell.
  /^F\d+\s*$/,
  /\bEnter\b(?! (?:a|the|your)\b)/,
];

export const namesKeys = (text: string) => KEY_WORDS.some((words) => words.test(text));
