import type { Recorder } from '../../script/recorder.ts';
import type { RecorderPanel } from './panel.ts';
import { plainShot, type PlainShot, type Replayer } from './replay.ts';

/** What the recorder's keys do, for a test to call. */
export interface RecorderControls {
  shot(name: string): void;
  /** What the screen showed at each shot. */
  shots(): PlainShot[];
  script(): string;
  /** Ends the recording, and plays a script in real time on the machine given, or else its first. */
  replay(script: string, machine?: string): Promise<PlainShot[]>;
}

export const controlsOf = (recorder: Recorder, panel: RecorderPanel, replayer: Replayer): RecorderControls => ({
  shot: (name) => panel.shot(recorder, name),
  shots: () => Array.from(recorder.shots, ([name, frame]) => plainShot({ name, frame })),
  script: () => recorder.text(),
  replay: (text, machine) => replayer.replay(text, machine),
});
