import { press, typeText } from '../input/gestures.ts';
import type { Machine } from '../machine.ts';
import type { Description } from '../program.ts';
import { unseen } from './unseen.ts';

/** A real text field for the one on the screen. Dead keys, input methods and dictation bring text with no key event. */
export class MirrorField {
  readonly element: HTMLInputElement;
  private isComposing = false;

  constructor(parent: HTMLElement, machine: Machine, act: (action: () => void) => void, signal: AbortSignal) {
    const element = (this.element = unseen('input', parent));
    // The screen has keys of its own, which a phone's would cover. Under 16 pixels, an iPhone zooms in on a field.
    Object.assign(element, { inputMode: 'none', autocomplete: 'off', spellcheck: false });
    Object.assign(element.style, { fontSize: '16px', display: 'none' });
    const type = (text: string | null): void => act(() => typeText(machine, (text ?? '').normalize()));

    element.addEventListener('compositionstart', () => (this.isComposing = true), { signal });
    element.addEventListener(
      'compositionend',
      ({ data }) => {
        this.isComposing = false;
        type(data);
      },
      { signal },
    );
    element.addEventListener(
      'beforeinput',
      (event) => {
        if (event.isComposing || event.inputType.includes('Composition')) return;
        event.preventDefault();
        if (event.inputType === 'deleteContentBackward') act(() => press(machine, 'Backspace'));
        else type(event.data);
      },
      { signal },
    );
  }

  show(field: Description['field']): void {
    const { element } = this;
    const [label, text] = [field?.label ?? null, field?.text ?? ''];
    if (element.ariaLabel !== label) {
      element.ariaLabel = label;
      element.style.display = field ? 'block' : 'none';
    }
    // Writing to it would throw away the accent that is waiting for its letter.
    if (!this.isComposing && element.value !== text) element.value = text;
  }
}
