import { clamp, HEIGHT, WIDTH, type Point } from '../../../emu/video/geometry.ts';
import type { BrowserHost } from '../../../emu/web/host.ts';

const BUTTON_BITS = [
  ['left', 1],
  ['right', 2],
] as const;

/**
 * Captures the pointer, so that a trackball or a mouse can neither leave the picture nor reach the desktop. Its
 * motion is applied in the picture's own directions, which are the player's however the screen is turned.
 */
export function listenToTrackball(container: HTMLElement, browser: BrowserHost): void {
  let place: Point | undefined;
  let held = 0;

  const travel = ({ x, y }: Point, { movementX, movementY }: PointerEvent): Point => {
    const { width, height } = browser.presenter.screenRect();
    return {
      x: clamp(x + (movementX * WIDTH) / Math.max(width, height), 0, WIDTH - 1),
      y: clamp(y + (movementY * HEIGHT) / Math.min(width, height), 0, HEIGHT - 1),
    };
  };

  const follow = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    if (document.pointerLockElement !== container) {
      const { x, y } = browser.presenter.toPicture(event.clientX, event.clientY);
      place = { x: x + 0.5, y: y + 0.5 };
      held = event.buttons;
      return;
    }
    event.stopPropagation();
    place = travel(place ?? browser.machine.mouse, event);
    browser.send({ type: 'move', ...place });
    const changed = held ^ event.buttons;
    held = event.buttons;
    for (const [button, bit] of BUTTON_BITS)
      if (changed & bit) browser.send({ type: held & bit ? 'down' : 'up', button });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    window.addEventListener(type, follow, { capture: true });
  }

  // A browser grants the lock only on a press. Until then the pointer works as on any page.
  const capture = async (): Promise<void> => {
    if (!place || held || document.pointerLockElement) return;
    try {
      await container.requestPointerLock();
    } catch {
      // The next press asks again.
    }
  };
  for (const type of ['click', 'keydown']) window.addEventListener(type, capture);
}
