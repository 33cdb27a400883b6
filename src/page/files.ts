/** Files going to and from the player. */
import type { BrowserHost } from '../../emu/web/host.ts';
import { FILE_START_BYTES, kindOfFile } from '../programs/file-kind.ts';
import type { FileKind } from '../programs/host.ts';
import { DISK_LIMIT_BYTES, diskTooLarge } from '../table/storage/disk-export.ts';
import { RECORD_LIMIT_BYTES, recordTooLarge } from '../table/record.ts';
import { t, type Phrase } from '../text/phrase.ts';

export interface Inbox {
  open(bytes: Uint8Array, expected?: FileKind): void;
  report(trouble: Phrase): void;
}

/** Passes what comes to a program, at the machine's present time. */
export const inboxOf = (browser: BrowserHost, program: () => Inbox): Inbox => ({
  open: (bytes, expected) => browser.act(() => program().open(bytes, expected)),
  report: (trouble) => browser.act(() => program().report(trouble)),
});

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** An oversized file is refused from its size, without being read. */
async function deliver(file: Blob, inbox: Inbox, askedFor?: FileKind): Promise<void> {
  const expected = file.type === 'application/json' ? 'disk' : askedFor;
  let bytes: Uint8Array;
  try {
    const isDisk = kindOfFile(await bytesOf(file.slice(0, FILE_START_BYTES)), expected) === 'disk';
    if (file.size > (isDisk ? DISK_LIMIT_BYTES : RECORD_LIMIT_BYTES))
      return inbox.report((isDisk ? diskTooLarge : recordTooLarge)().phrase);
    bytes = await bytesOf(file);
  } catch {
    return inbox.report(t('That file could not be read. Is it a folder?'));
  }
  inbox.open(bytes, expected);
}

export function chooseFile(inbox: Inbox, kind: FileKind, parent: HTMLElement): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari may discard an input that is outside the page while the player is still choosing.
  parent.append(input);
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    const file = input.files?.item(0);
    input.remove();
    if (file) void deliver(file, inbox, kind);
  });
  input.click();
}

/** A part of a page that takes only the drops and pastes that are meant for it. */
interface Area {
  readonly element: HTMLElement;
  readonly signal: AbortSignal;
  hasFocus(): boolean;
}

/** Takes files and text that are dropped on the page or pasted into it. */
export function acceptDropsAndPastes(inbox: Inbox, area?: Area): void {
  const target: GlobalEventHandlers = area?.element ?? window;
  const options = { signal: area?.signal };
  const receive = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    const text = data?.getData('text/plain') ?? '';
    const file = data?.files.item(0) ?? (text.trim() === '' ? undefined : new Blob([text]));
    if (file) void deliver(file, inbox);
  };
  target.addEventListener('dragover', (event) => event.preventDefault(), options);
  target.addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
  // A paste goes to wherever the selection is, which may not be where the focus is.
  const paste = (event: ClipboardEvent): void => {
    const isTyping = event.composedPath()[0] instanceof HTMLInputElement;
    if (!isTyping && (area?.hasFocus() ?? true)) receive(event, event.clipboardData);
  };
  window.addEventListener('paste', paste, options);
}
