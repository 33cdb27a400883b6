import type { BrowserHost } from '../../emu/web/host.ts';
import { chooseLanguage } from '../text/languages.ts';
import { inLanguage, t } from '../text/phrase.ts';

const ADVICE = t('Copying was refused. Copy the link from here:');
const BOX = {
  all: 'initial',
  position: 'absolute',
  inset: 'auto 0 0',
  padding: '8px',
  background: '#fff',
  color: '#000',
  font: '16px/1.5 monospace',
};
const FIELD = { all: 'revert', boxSizing: 'border-box', width: '100%', font: 'inherit', userSelect: 'text' };
/** The machine must not take these for its own. */
const KEPT_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'selectstart', 'contextmenu', 'keydown'];

/** Shows a link over the picture, selected, until the player goes back to the game or elsewhere. */
export function showLinkBox(browser: BrowserHost, link: string): void {
  const lang = chooseLanguage([browser.machine.describe()?.language ?? '']);
  const box = Object.assign(document.createElement('label'), { lang, textContent: inLanguage(ADVICE, lang) });
  const field = box.appendChild(Object.assign(document.createElement('input'), { value: link, readOnly: true }));
  Object.assign(box.style, BOX);
  Object.assign(field.style, FIELD);
  const { container } = browser.surroundings;
  const shown = new AbortController();
  const { signal } = shown;
  const close = (): void => {
    shown.abort();
    box.remove();
  };
  const backToGame = (): void => {
    close();
    browser.focus();
  };
  for (const type of KEPT_EVENTS) box.addEventListener(type, (event) => event.stopPropagation(), { signal });
  box.addEventListener('mousedown', (event) => event.target === box && event.preventDefault(), { signal });
  field.addEventListener('keydown', ({ key }) => ['Escape', 'Enter'].includes(key) && backToGame(), { signal });
  field.addEventListener('blur', close, { signal });
  container.addEventListener('pointerdown', backToGame, { signal });
  container.append(box);
  field.focus({ preventScroll: true });
  field.select();
}
