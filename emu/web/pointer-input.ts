import type { Button, InputEvent } from '../input/events.ts';
import { contains, inset, type Point, type Rect } from '../video/geometry.ts';
import type { Presenter } from './presenter/presenter.ts';

/** A pointer this many pixels into the border still counts as on the picture's edge. */
const EDGE_REACH = 8;
const BUTTON_BITS: readonly (readonly [Button, number])[] = [
  ['left', 1],
  ['right', 2],
];

export interface PointerListener {
  send(event: InputEvent): void;
  /** The picture's, as its program draws it. */
  bounds(): Rect;
  pressedBorder(): void;
  /** The player has turned to this machine, so it should have the keys. */
  wantsFocus(): void;
  /** Whether a finger that lands here plays. Otherwise it may scroll the page. */
  keepsFinger(point: Point): boolean;
}

/**
 * Feeds the mouse, the pen and one finger at a time to the virtual mouse, and keeps the browser's gestures away. Returns
 * a function that calls off the press under way.
 */
export function listenToPointer(
  container: HTMLElement,
  presenter: Presenter,
  listener: PointerListener,
  signal: AbortSignal,
): () => void {
  const send = (event: InputEvent): void => listener.send(event);
  let isFingerKept = false;
  let held = 0;
  let inside = false;
  /** Only the pointer that holds a button is heard. A thumb that rests on the border holds none. */
  let holderId: number | undefined;
  const isHeard = ({ pointerId }: PointerEvent): boolean => !held || pointerId === holderId;

  const leave = (): void => {
    if (inside || held) send({ type: 'leave' });
    held = 0;
    inside = false;
    container.style.cursor = '';
  };

  // A second button on a mouse comes as a move, so every event is read for the whole state.
  const follow = (event: PointerEvent): void => {
    if (!isHeard(event)) return;
    const point = presenter.toPicture(event.clientX, event.clientY);
    const buttons = event.type === 'pointermove' && event.button < 0 ? event.buttons & held : event.buttons & 3;
    // The right button works from the border too, since it ends modes in which the pointer is hidden.
    if (!held && !contains(inset(listener.bounds(), -EDGE_REACH), point) && !(buttons & 2)) {
      if (event.type === 'pointerdown' && buttons) listener.pressedBorder();
      return leave();
    }
    inside = true;
    container.style.cursor = 'none';
    send(event.pointerType === 'touch' ? { type: 'move', ...point, touch: true } : { type: 'move', ...point });
    const changed = held ^ buttons;
    held = buttons;
    holderId = event.pointerId;
    for (const [button, bit] of BUTTON_BITS) if (changed & bit) send({ type: buttons & bit ? 'down' : 'up', button });
  };

  container.addEventListener(
    'pointerdown',
    (event) => {
      // If the holder's release was lost, a fresh press must not be shut out for ever.
      if (event.isPrimary && held) leave();
      try {
        container.setPointerCapture(event.pointerId);
      } catch {
        // It is refused under pointer lock, and for a pointer that has already gone. The press still counts.
      }
      if (!held) isFingerKept = listener.keepsFinger(presenter.toPicture(event.clientX, event.clientY));
      // A finger that drags brings no mouse press.
      if (isFingerKept) listener.wantsFocus();
      follow(event);
    },
    { signal },
  );
  container.addEventListener('pointermove', follow, { signal });
  container.addEventListener('pointerup', follow, { signal });
  container.addEventListener('touchmove', (event) => isFingerKept && event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  for (const type of ['pointercancel', 'pointerleave'] as const) {
    container.addEventListener(type, (event) => isHeard(event) && leave(), { signal });
  }
  for (const type of ['contextmenu', 'dblclick', 'dragstart', 'selectstart', 'gesturestart']) {
    container.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
  // The release of a button that is held now may never be reported.
  window.addEventListener('blur', leave, { signal });
  // A press would otherwise take the focus from the screen reader's mirror.
  container.addEventListener(
    'mousedown',
    (event) => {
      event.preventDefault();
      listener.wantsFocus();
    },
    { signal },
  );
  return leave;
}
