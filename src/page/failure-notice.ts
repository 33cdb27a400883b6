import { chooseLanguage } from '../text/languages.ts';
import { inLanguage, tIn } from '../text/phrase.ts';

const FAILURE = tIn(
  'start-up',
  'Low Rez Patience could not start. Load the page again, or try a newer browser. The cause:',
);

/** Words for when there is no picture. */
export function failureNotice(cause: unknown): HTMLElement {
  const lang = chooseLanguage(navigator.languages);
  const textContent = `${inLanguage(FAILURE, lang)}\n\n${String(cause)}`;
  return Object.assign(document.createElement('p'), { className: 'notice', role: 'alert', lang, textContent });
}

export function removeNotices(): void {
  for (const notice of document.querySelectorAll('.notice')) notice.remove();
}

/** In place of the app's whole page. */
export function showFailure(cause: unknown): void {
  removeNotices();
  document.body.append(failureNotice(cause));
}

export const onEarlyError = (event: ErrorEvent): void => showFailure(event.error ?? event.message);

// The chunk that the app shares with embed.js runs before the app's own script, so the watch must begin inside it.
// Errors in any other page are that page's own.
if (document.querySelector('[data-lowrez-loading]')) addEventListener('error', onEarlyError);
