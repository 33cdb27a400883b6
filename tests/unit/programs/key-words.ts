/** English that asks for a keyboard or a mouse. "Enter" as a verb, and "another tab", do not. */
const KEY_WORDS = [
  /\b(?:click\w*|mouse(?! driver)|(?:right|left) button|key(?:s|board)?|press\w*|hover\w*|pointer|gamepad)\b/i,
  /\b(?:Esc|Escape|Ctrl|Shift|Backspace|Tab|F\d+)\b/,
  /\bEnter\b(?! (?:a|the|your)\b)/,
];

export const namesKeys = (text: string) => KEY_WORDS.some((words) => words.test(text));
