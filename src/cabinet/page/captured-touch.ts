import type { BrowserHost } from '../../../emu/web/host.ts';

/** While the mouse is captured, Chromium gives a finger's pointer events the mouse's place. Touch events keep their own. */
export function listenToCapturedTouch(browser: BrowserHost): void {
  let finger: number | undefined;

  const withhold = (event: PointerEvent): void => {
    if (event.pointerType === 'touch' && document.pointerLockElement) event.stopPropagation();
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave'] as const) {
    window.addEventListener(type, withhold, { capture: true });
  }

  const follow = ({ type, changedTouches }: TouchEvent): void => {
    const begins = type === 'touchstart' && finger === undefined && document.pointerLockElement !== null;
    if (begins) finger = changedTouches[0].identifier;
    const touch = Array.from(changedTouches).find(({ identifier }) => identifier === finger);
    if (!touch) return;
    browser.send({ type: 'move', ...browser.presenter.toPicture(touch.clientX, touch.clientY), touch: true });
    if (begins) return browser.send({ type: 'down', button: 'left' });
    if (type === 'touchmove') return;
    finger = undefined;
    if (type === 'touchend') browser.send({ type: 'up', button: 'left' });
    browser.send({ type: 'leave' });
  };
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
    window.addEventListener(type, follow);
  }
}
