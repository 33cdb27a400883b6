import type { Recorder } from '../../script/recorder.ts';
import { messageOf, SCRIPT_EXTENSION } from '../../script/script.ts';
import { download } from '../download.ts';
import type { BrowserHost } from '../host.ts';

/** The machine never gets these two, so they take nothing from a program. */
const KEYS = { shot: 'F6', download: 'F7' };

const STYLE: Partial<CSSStyleDeclaration> = {
  position: 'fixed',
  top: '0',
  left: '0',
  zIndex: '1',
  margin: '0',
  padding: '2px 8px',
  font: '13px/1.4 system-ui, sans-serif',
  color: '#fff',
  background: '#900d',
  whiteSpace: 'pre-line',
  pointerEvents: 'none',
};

/** The recorder's keys and its status line, which is outside the machine and so in no shot. */
export class RecorderPanel {
  private readonly line = document.createElement('p');
  private warnings: string[] = [];
  private status = '';

  constructor(private readonly browser: BrowserHost) {
    Object.assign(this.line.style, STYLE);
    Object.assign(this.line, { id: 'recorder', lang: 'en', role: 'status' });
    document.body.append(this.line);
  }

  control(recorder: Recorder): void {
    this.show('Recording');
    window.addEventListener('keydown', (event) => {
      if (!Object.values(KEYS).includes(event.key)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (event.key === KEYS.shot) this.askForShot(recorder);
      else download(`recording${SCRIPT_EXTENSION}`, recorder.text());
    });
  }

  shot(recorder: Recorder, name: string): void {
    recorder.shot(name);
    this.tell(`Recording. Took shot ${recorder.shots.size}, "${name}"`);
  }

  tell(status: string): void {
    this.warnings = [];
    this.show(status);
  }

  warn(trouble: string): void {
    this.warnings = [...this.warnings.slice(-2), trouble];
    this.show(this.status);
  }

  private show(status: string): void {
    this.status = status;
    const keys = `${KEYS.shot}: take a shot · ${KEYS.download}: download the script · drop a script here to replay it`;
    this.line.textContent = [`● ${status} · ${keys}`, ...this.warnings].join('\n');
  }

  /** A prompt stops the page, so the shot is of the moment when the key was pressed. */
  private askForShot(recorder: Recorder): void {
    if (!recorder.isRecording) return this.warn('The recording has ended. Reload the page to start another.');
    this.browser.act(() => {
      let number = recorder.shots.size + 1;
      while (recorder.hasShot(`shot-${number}`)) number++;
      for (let question = 'Name this shot:'; ;) {
        const name = prompt(question, `shot-${number}`);
        if (name === null) return;
        try {
          return this.shot(recorder, name.trim().replace(/\s+/g, '-'));
        } catch (error) {
          question = messageOf(error);
        }
      }
    });
  }
}
