/** Runs before the app and watches it start: it puts a failure into words, and after the first frame goes offline. */
import { onEarlyError, removeNotices, showFailure } from '../failure-notice.ts';
import { keepForOffline } from './offline.ts';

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
