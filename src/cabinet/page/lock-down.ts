/** The Keyboard Lock API, which only Chromium has. */
type LockableNavigator = Navigator & { keyboard?: { lock?(): Promise<void> } };

const REFUSED_EVENTS = [
  'contextmenu',
  'auxclick',
  'selectstart',
  'dragstart',
  'dragover',
  'drop',
  'copy',
  'cut',
  'paste',
  // Zooming and swiping, by wheel, touch pad and fingers.
  'wheel',
  'touchmove',
  'gesturestart',
  // A mouse's back and forward buttons act when they come up.
  'mouseup',
];

/** Keeps from the browser everything that a page can. */
export function lockDown(): void {
  for (const type of REFUSED_EVENTS) {
    window.addEventListener(type, (event) => event.preventDefault(), { capture: true, passive: false });
  }
  Object.assign(document.documentElement.style, { touchAction: 'none', userSelect: 'none', cursor: 'none' });

  // Going back lands on this same page, which steps forward again.
  if (history.state !== 'cabinet') history.pushState('cabinet', '');
  window.addEventListener('popstate', () => history.pushState('cabinet', ''));

  // In full screen, this also keeps Escape and Alt+Tab.
  (navigator as LockableNavigator).keyboard?.lock?.().catch(() => {});
}
