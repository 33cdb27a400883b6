import type { InputEvent } from '../input/events.ts';
import type { Surroundings } from './surroundings.ts';

/** The browser keeps its other chords and these keys: reload, full screen, tools, focus, accents, volume and so on. */
const BROWSER_KEYS = /^(?:F[567]|F1[12]|(?:Shift\+)?Tab|Insert|Dead|Process|Unidentified|(?:Audio|Browser|Media).+)$/;
const OUR_CHORDS = ['Ctrl+z', 'Ctrl+Shift+z', 'Ctrl+y'];
const MODIFIERS = ['Control', 'Alt', 'Shift', 'Meta'];
/** A test presses its next key as soon as the page has taken the last. No finger is back on a key so soon. */
const QUICKEST_HAND_MILLISECONDS = 40;

function nameOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key;
  // AltGr reports itself as Ctrl and Alt, and makes ordinary characters. So does Option on a Mac.
  const isForeign = /^[^\x20-\x7e]$/.test(event.key);
  if (event.getModifierState('AltGraph') || (event.altKey && isForeign) || MODIFIERS.includes(key)) return key;
  // In a Greek or Cyrillic layout, a chord goes by the Latin letter of the same key.
  const latin = isForeign ? event.code.replace(/^Key/, '') : key;
  const plain = latin.length === 1 ? latin.toLowerCase() : latin;
  if (event.ctrlKey || event.metaKey) return `Ctrl+${event.shiftKey ? 'Shift+' : ''}${plain}`;
  if (event.altKey) return `Alt+${plain}`;
  return event.shiftKey && key === 'Tab' ? 'Shift+Tab' : key;
}

const isOurs = (key: string): boolean =>
  /^(?:Ctrl|Alt)\+/.test(key) ? OUR_CHORDS.includes(key) : !BROWSER_KEYS.test(key);

/** Feeds the keyboard to the machine. With `takesEveryKey` the browser gets none that a page can keep from it. */
export function listenToKeys(
  surroundings: Surroundings,
  send: (event: InputEvent) => void,
  signal: AbortSignal,
  takesEveryKey: boolean,
): void {
  const { container } = surroundings;
  const held = new Map<string, string>();
  let released = { code: '', at: 0 };
  const release = (code: string): void => {
    const key = held.get(code);
    held.delete(code);
    if (key !== undefined) send({ type: 'keyup', key, code });
  };

  const releaseAll = (): void => [...held.keys()].forEach(release);
  const listen = (type: 'keydown' | 'keyup', hear: (event: KeyboardEvent) => void): void => {
    window.addEventListener(type, (event) => surroundings.fillsWindow && hear(event), { signal });
    container.addEventListener(type, (event) => surroundings.fillsWindow || hear(event), { signal });
  };

  listen('keydown', (event) => {
    const key = nameOf(event);
    const { code, repeat, target } = event;
    const isForAnotherField =
      target instanceof Element && target.matches('input, textarea, select') && !target.closest('[data-mirror]');
    if (event.isComposing || isForAnotherField || !(takesEveryKey || isOurs(key))) return;
    // Tab must be able to leave a machine that is only a part of a page.
    if (key.endsWith('Tab') && !surroundings.fillsWindow) return;
    if (takesEveryKey || !MODIFIERS.includes(key)) event.preventDefault();
    held.set(code, key);
    const gap = event.timeStamp - released.at;
    const automated = code === released.code && gap >= 0 && gap < QUICKEST_HAND_MILLISECONDS;
    send({ type: 'keydown', key, code, ...(repeat && { repeat }), ...(automated && { automated }) });
  });
  listen('keyup', (event) => {
    // Firefox clicks a focused button when Space comes up, and Alt alone opens a browser's menu.
    if (held.has(event.code) && (takesEveryKey || event.key === ' ')) event.preventDefault();
    release(event.code);
    released = { code: event.code, at: performance.now() };
  });
  window.addEventListener('blur', releaseAll, { signal });
  container.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      // The mirror takes the focus back at once when it removes the button that had it.
      if (!container.contains(relatedTarget as Node | null))
        queueMicrotask(() => surroundings.hasFocus || releaseAll());
    },
    { signal },
  );
}
