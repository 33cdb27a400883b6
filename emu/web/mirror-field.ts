import { press, typeText } from '../input/gestures.ts';
import type { Machine } from '../machine.ts';
import type { Description } from '../program.ts';
import { unseen } from './unseen.ts';

/** A real text field for the one on the screen. Dead keys, input methods and dictation bring text with no key event. */
export class MirrorField {
  readonly element: HTMLInputElement;
  private isComposing = false;
  private field: Description['field'];

  constructor(parent: HTMLElement, machine: Machine, act: (action: () => void) => void, signal: AbortSignal) {
    const element = (this.element = unseen('input', parent));
    Object.assign(element, { autocomplete: 'off', autocapitalize: 'off', autocorrect: false, spellcheck: false });
    // Under 16 pixels, an iPhone zooms in on a field.
    Object.assign(element.style, { fontSize: '16px', display: 'none' });
    const type = (text: string | null): void => act(() => typeText(machine, (text ?? '').normalize()));

    element.addEventListener('compositionstart', () => (this.isComposing = true), { signal });
    element.addEventListener(
      'compositionend',
      ({ data }) => {
        this.isComposing = false;
        if (!this.field?.wantsKeyboard) type(data);
      },
      { signal },
    );
    element.addEventListener(
      'beforeinput',
      (event) => {
        if (event.inputType === 'insertLineBreak' && this.field?.wantsKeyboard) {
          // Emptying it ends any word that the keyboard still holds.
          element.value = '';
          this.isComposing = false;
          return act(() => press(machine, 'Enter'));
        }
        if (this.field?.wantsKeyboard || event.isComposing || event.inputType.includes('Composition')) return;
        event.preventDefault();
        if (event.inputType === 'deleteContentBackward') act(() => press(machine, 'Backspace'));
        else type(event.data);
      },
      { signal },
    );
    // A phone's keyboard rewrites whole words as they are typed, so the machine is given the keys that would do that.
    const follow = (): void => {
      const [before, after] = [machine.describe()?.field?.text ?? '', element.value.normalize()];
      let kept = 0;
      while (kept < before.length && before[kept] === after[kept]) kept++;
      for (let erased = kept; erased < before.length; erased++) press(machine, 'Backspace');
      typeText(machine, after.slice(kept));
    };
    element.addEventListener('input', () => this.field?.wantsKeyboard && act(follow), { signal });
  }

  show(field: Description['field']): void {
    const { element } = this;
    this.field = field;
    const [label, text] = [field?.label ?? null, field?.text ?? ''];
    if (element.ariaLabel !== label) {
      element.ariaLabel = label;
      // A box for a name has keys of its own, which a phone's would cover.
      element.inputMode = field?.wantsKeyboard ? 'text' : 'none';
      element.style.display = field ? 'block' : 'none';
    }
    // Writing to it would throw away the accent that is waiting for its letter.
    if (!this.isComposing && element.value !== text) element.value = text;
  }
}
