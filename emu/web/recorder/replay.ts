import { MODEL_IDS } from '../../machines/model.ts';
import type { Program } from '../../program.ts';
import { Playback, type ScriptedProgram, type Shot } from '../../script/player.ts';
import type { Recorder } from '../../script/recorder.ts';
import { messageOf, type Script } from '../../script/script.ts';
import { Viewer } from '../../script/viewer.ts';
import { readChoice } from '../../script/words.ts';
import type { BrowserHost } from '../host.ts';
import { plainFrame, type PlainFrame } from '../plain-frame.ts';
import type { RecorderPanel } from './panel.ts';

export type PlainShot = { name: string } & PlainFrame;

export const plainShot = ({ name, frame }: Pick<Shot, 'name' | 'frame'>): PlainShot => ({
  name,
  ...plainFrame(frame),
});

/** Plays scripts on the page, in place of the recording. */
export class Replayer {
  /** That of the latest replay. */
  program?: Program;
  private viewer?: Viewer;

  constructor(
    private readonly load: (text: string | Uint8Array) => { script: Script; program: ScriptedProgram },
    private readonly browser: BrowserHost,
    private readonly panel: RecorderPanel,
    private readonly recorder: Recorder,
  ) {}

  /** A failure is shown on the page as well as thrown. A script that cannot start leaves the recording running. */
  async replay(text: string | Uint8Array, machine?: string): Promise<PlainShot[]> {
    try {
      const playback = this.prepare(text, machine);
      await this.watch(playback);
      this.panel.tell(`Replayed. Shots: ${playback.shots.length}`);
      return playback.shots.map(plainShot);
    } catch (error) {
      this.panel.warn(messageOf(error));
      throw error;
    }
  }

  private prepare(text: string | Uint8Array, machine: string | undefined): Playback {
    const { script, program: start } = this.load(text);
    const model = machine === undefined ? script.machines.at(0) : readChoice(machine, 'a machine', MODEL_IDS);
    return new Playback(script, (...given) => (this.program = start(...given)), model, this.browser.machine.sound);
  }

  private watch(playback: Playback): Promise<void> {
    this.recorder.stop();
    this.viewer?.end(new Error('The replay was interrupted by another.'));
    this.panel.tell('Replaying');
    return new Promise((resolve, reject) => {
      const done = (error?: unknown): void => {
        playback.machine.music.stop();
        if (error === undefined) resolve();
        else reject(error);
      };
      this.browser.act(() => {
        this.viewer = this.browser.machine.run((host) => new Viewer(host, playback, done));
      });
    });
  }
}
