/** Runs before the app and watches it start: it puts a failure into words, and after the first frame goes offline. */
import { inLanguage, tIn } from '../../text/phrase.ts';
import { chooseLanguage } from '../../text/languages.ts';
import { keepForOffline } from './offline.ts';

const FAILURE = tIn(
  'start-up',
  'Low Rez Patience could not start. Load the page again, or try a newer browser. The cause:',
);

function showFailure(cause: unknown): HTMLElement {
  const lang = chooseLanguage(navigator.languages);
  const textContent = `${inLanguage(FAILURE, lang)}\n\n${String(cause)}`;
  const notice = Object.assign(document.createElement('p'), { className: 'notice', role: 'alert', lang, textContent });
  removeNotices();
  return document.body.appendChild(notice);
}

function removeNotices(): void {
  for (const notice of document.querySelectorAll('.notice')) notice.remove();
}

/** The presenter adds its canvas as it draws the first frame. */
const firstFrame = new Promise<void>((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('canvas')) return;
    observer.disconnect();
    resolve();
  });
  observer.observe(document.body, { childList: true, subtree: true });
});

let hasFailed = false;
const onEarlyError = (event: ErrorEvent): void => void showFailure(event.error ?? event.message);
addEventListener('error', onEarlyError);

// The app has begun by then. Its start may still fail after the machine has shown an empty frame.
addEventListener('DOMContentLoaded', () => {
  void window.lowrez?.idle().catch((cause: unknown) => {
    hasFailed = true;
    showFailure(cause);
    throw cause;
  });
});

void firstFrame.then(() => {
  removeEventListener('error', onEarlyError);
  if (!hasFailed) removeNotices();
  setTimeout(() => void keepForOffline());
});
