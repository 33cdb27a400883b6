/** The recorder for a program that has a page of its own. */
import { Disk } from '../../disk/disk.ts';
import { parseScript } from '../../script/parse.ts';
import type { ScriptedProgram, Setup } from '../../script/player.ts';
import { Recorder, writeHeading } from '../../script/recorder.ts';
import { MOST_SCRIPT_BYTES, USUAL_CONDITIONS, type Conditions } from '../../script/script.ts';
import { writeQuoted } from '../../script/words.ts';
import { BrowserHost, type BrowserOptions } from '../host.ts';
import { controlsOf, type RecorderControls } from './controls.ts';
import { RecorderPanel } from './panel.ts';
import { Replayer } from './replay.ts';

export interface RecordOptions extends BrowserOptions, Partial<Omit<Conditions, 'turned'>> {
  /** The module whose default export is the program, as the script will name it: `./snake.js`. */
  readonly path: string;
}

export interface Recording extends RecorderControls {
  readonly host: BrowserHost;
}

/** Each answer comes in a task of its own, and the script notes its tick. */
function recordedAnswers(host: BrowserHost, recorder: Recorder): Setup['answers'] {
  let asked = 0;
  return {
    request(deliver) {
      const number = ++asked;
      let isCancelled = false;
      const answer = (): void => {
        if (isCancelled) return;
        recorder.answered(number);
        deliver();
      };
      setTimeout(() => host.act(answer));
      return () => void (isCancelled = true);
    },
  };
}

function acceptScripts(replayer: Replayer): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    // One byte too many is enough for the refusal, which the replayer shows.
    const start = event.dataTransfer?.files.item(0)?.slice(0, MOST_SCRIPT_BYTES + 1);
    start
      ?.arrayBuffer()
      .then((bytes) => replayer.replay(new Uint8Array(bytes)))
      .catch(() => {});
  });
}

/** Starts a host, as `BrowserHost.start` does, and records a program on it. The program gets a copy of the disk. */
export async function recordProgram(
  container: HTMLElement,
  program: ScriptedProgram,
  options: RecordOptions,
): Promise<Recording> {
  const { path } = options;
  if (typeof path !== 'string' || !/[./\\]/.test(path))
    throw new TypeError("Give the path of the program's module, for the script to name: { path: './snake.js' }.");
  const stored = await options.disk;
  const files = new Map(stored?.names().map((name) => [name, stored.read(name) ?? '']));
  const host = await BrowserHost.start(container, { ...options, disk: new Disk(new Map(files)) });
  const { machine } = host;
  const heading = writeHeading({
    program: writeQuoted(path),
    model: machine.model.id,
    seed: options.seed ?? USUAL_CONDITIONS.seed,
    date: options.date ?? USUAL_CONDITIONS.date,
    language: options.language ?? USUAL_CONDITIONS.language,
    reducedMotion: options.reducedMotion ?? USUAL_CONDITIONS.reducedMotion,
    turned: machine.isTurned,
    touchScreen: machine.isTouchScreen,
    disk: files,
  });
  // The program starts from the script's own heading, so a replay cannot start in any other way.
  const { conditions } = parseScript(heading);
  const recorder = new Recorder(machine, heading);
  const setup = { ...conditions, model: machine.model.id, answers: recordedAnswers(host, recorder) };
  machine.run(() => program(machine, setup));

  const panel = new RecorderPanel(host);
  const replayer = new Replayer((text) => ({ script: parseScript(text), program }), host, panel, recorder);
  panel.control(recorder);
  acceptScripts(replayer);
  return { host, ...controlsOf(recorder, panel, replayer) };
}
