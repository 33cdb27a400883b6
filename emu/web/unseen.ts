/** Lays an element over the whole of its parent, out of reach of the pointer and of the page's style sheets. */
export const OVERLAY = { all: 'revert', position: 'absolute', inset: '0', pointerEvents: 'none' };

const UNSEEN = {
  all: 'revert',
  position: 'absolute',
  top: '0',
  left: '0',
  width: '1px',
  height: '1px',
  opacity: '0',
  pointerEvents: 'none',
  overflow: 'hidden',
  margin: '0',
  padding: '0',
  border: '0',
};

/** Appends an element that a screen reader finds, but that neither the eye nor the pointer does. */
export function unseen<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  parent: HTMLElement,
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element.style, UNSEEN);
  return element;
}

/** A screen reader may read out any write, even of the same text. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const paragraph = (textContent: string): HTMLElement =>
  Object.assign(document.createElement('p'), { textContent });
