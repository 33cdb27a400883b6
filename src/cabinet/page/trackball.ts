import { clamp, WIDTH, type Point } from '../../../emu/video/geometry.ts';
import type { BrowserHost } from '../../../emu/web/host.ts';

const BUTTON_BITS = [
  ['left', 1],
  ['right', 2],
] as const;

/** An Escape that reached the page this recently is the one that ended the capture. */
const ESCAPE_MILLISECONDS = 300;

export interface TrackballOptions {
  readonly hasLauncher: boolean;
  readonly isTurned: () => boolean;
}

function fillsTheOnlyScreen(): boolean {
  const { width, height, isExtended } = screen as Screen & { isExtended?: boolean };
  return !isExtended && innerWidth >= width - 1 && innerHeight >= height - 1;
}

/**
 * Keeps a trackball or a mouse on the picture, and applies its motion in the picture's own directions, which are the
 * player's however the screen is turned. Capturing the pointer brings the browser's banner and takes Escape from the
 * page, so it is done only where the pointer could otherwise get out.
 */
export function listenToTrackball(
  container: HTMLElement,
  browser: BrowserHost,
  { hasLauncher, isTurned }: TrackballOptions,
): void {
  const isConfined = (): boolean => hasLauncher && fillsTheOnlyScreen();
  let escapedAt = -Infinity;
  let place: Point | undefined;
  let held = 0;

  const travel = ({ x, y }: Point, { movementX, movementY }: PointerEvent): Point => {
    const { width, height } = browser.presenter.screenRect();
    const { bounds } = browser.machine;
    const [long, short] = [Math.max(width, height), Math.min(width, height)];
    const [across, down] = bounds.width === WIDTH ? [long, short] : [short, long];
    return {
      x: clamp(x + (movementX * bounds.width) / across, 0, bounds.width - 1),
      y: clamp(y + (movementY * bounds.height) / down, 0, bounds.height - 1),
    };
  };

  /** On a turned screen the whole window stands for the picture, so that the pointer stops at the picture's edges. */
  const placeOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { width, height } = browser.machine.bounds;
    if (isConfined() && isTurned()) return { x: (clientX * width) / innerWidth, y: (clientY * height) / innerHeight };
    const { x, y } = browser.presenter.toPicture(clientX, clientY);
    return { x: x + 0.5, y: y + 0.5 };
  };

  const follow = (event: PointerEvent): void => {
    // A screen reader's click comes with a mouse press on the mirror, which is not the visitor's pointer.
    const isOnMirror = event.target instanceof Element && event.target.closest('[data-mirror]');
    if (event.pointerType !== 'mouse' || isOnMirror) return;
    const isCaptured = document.pointerLockElement === container;
    place = isCaptured ? travel(place ?? browser.machine.mouse, event) : placeOf(event);
    if (!isCaptured && !isConfined()) {
      held = event.buttons;
      return;
    }
    event.stopPropagation();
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
  const capture = async (event: Event): Promise<void> => {
    if (!place || (event instanceof KeyboardEvent && event.code === 'Escape')) return;
    if (held || document.pointerLockElement || isConfined()) return;
    try {
      await container.requestPointerLock();
    } catch {
      // The next press asks again.
    }
  };
  for (const type of ['click', 'keydown']) window.addEventListener(type, capture);

  // The browser keeps the Escape that ends a capture, but the visitor meant it for the game.
  window.addEventListener('keydown', ({ code, timeStamp }) => code === 'Escape' && (escapedAt = timeStamp));
  document.addEventListener('pointerlockchange', ({ timeStamp }) => {
    if (document.pointerLockElement || !document.hasFocus() || timeStamp - escapedAt < ESCAPE_MILLISECONDS) return;
    for (const type of ['keydown', 'keyup'] as const) browser.send({ type, key: 'Escape', code: 'Escape' });
  });
}
