/** `?recorder`: the collection, with all that the player does written down as an input script. */
import { Disk, type Files } from '../../../emu/disk/disk.ts';
import type { Machine } from '../../../emu/machine.ts';
import { Answers } from '../../../emu/script/answers.ts';
import { launchFrom } from '../../../emu/script/catalogue.ts';
import { parseScript, readNoFile } from '../../../emu/script/parse.ts';
import { Recorder, writeHeading } from '../../../emu/script/recorder.ts';
import { messageOf } from '../../../emu/script/script.ts';
import { openBrowserDisk } from '../../../emu/web/browser-disk.ts';
import { BrowserHost, isTouchScreen } from '../../../emu/web/host.ts';
import { controlsOf, type RecorderControls } from '../../../emu/web/recorder/controls.ts';
import { RecorderPanel } from '../../../emu/web/recorder/panel.ts';
import { Replayer } from '../../../emu/web/recorder/replay.ts';
import type { Solvers } from '../../engine/solvers.ts';
import { catalogueOf, patienceFor, withoutAdding } from '../../scripting/catalogue.ts';
import { launchSettings } from '../../scripting/launch.ts';
import { withoutFinding } from '../../scripting/script-host.ts';
import { Application } from '../../programs/application.ts';
import type { Host } from '../../programs/host.ts';
import { readAddress } from '../../programs/launch.ts';
import { acceptDropsAndPastes, type Inbox } from '../files.ts';
import { pageHost } from '../page-host.ts';
import type { Running } from '../test-interface.ts';
import { workerSolvers } from '../worker-solvers.ts';
import { wholeCollection } from './collection.ts';

declare module '../test-interface.ts' {
  interface TestInterface {
    /** Present under `?recorder`, once `idle` has settled. */
    recorder?: RecorderControls;
  }
}

/** The stored disk is only ever read. The recording works on a copy in memory. */
async function copyOfDisk(name: string): Promise<Files> {
  const disk = await openBrowserDisk(name);
  return new Map(disk.names().map((file) => [file, disk.read(file) ?? '']));
}

function headingFor(
  host: Host,
  { isTurned, isTouchScreen: touchScreen }: Machine,
  disk: Files,
  report: (trouble: string) => void,
): string {
  const { collection } = host;
  const launch = readAddress(collection, location);
  let programSettings: string[] = [];
  for (const problem of launch.problems ?? []) report(problem.en);
  try {
    programSettings = launchSettings(collection, launch);
  } catch (error) {
    report(messageOf(error));
  }
  const { machine, language } = launch.settings ?? {};
  const added = collection.listings.flatMap(({ source }) => (source ? `add ${JSON.stringify(source)}` : []));
  return writeHeading({
    program: 'patience',
    model: machine === 'auto' ? undefined : machine,
    programSettings: [...added, ...programSettings],
    language: language ?? host.language,
    seed: host.seed,
    date: host.today(),
    reducedMotion: host.prefersReducedMotion(),
    turned: isTurned,
    touchScreen,
    disk,
  });
}

/** The engines work in real time as usual, and the script notes the tick on which each answer came. */
function recordedSolvers(solvers: Solvers, browser: BrowserHost, recorder: Recorder): Solvers {
  let asked = 0;
  return withoutFinding({
    ask(task, request, done) {
      const number = ++asked;
      return solvers.ask(task, request, (answer) =>
        browser.act(() => {
          recorder.answered(number);
          done(answer);
        }),
      );
    },
  });
}

/** `?recorder` starts with an empty disk, and `?recorder=disk` with a copy of the player's. */
export async function startRecorder(container: HTMLElement, diskName: string): Promise<Running> {
  const wantsDisk = new URLSearchParams(location.search).get('recorder')?.toLowerCase() === 'disk';
  const files: Files = wantsDisk ? await copyOfDisk(diskName) : new Map();
  const collection = await wholeCollection();
  const browser = await BrowserHost.start(container, { disk: new Disk(new Map(files)), touchScreen: isTouchScreen() });
  const panel = new RecorderPanel(browser);
  const inbox: Inbox = {
    open: (bytes) => void replayer.replay(bytes).catch(() => {}),
    report: (trouble) => panel.warn(trouble.en),
  };
  const page = pageHost(collection, browser, workerSolvers(), inbox);

  // The program starts from the script's own heading, so a replay cannot start in any other way.
  const heading = headingFor(page, browser.machine, files, (trouble) => panel.warn(trouble));
  const script = parseScript(heading, catalogueOf(collection));
  const recorder = new Recorder(browser.machine, heading);
  const program = patienceFor(collection, withoutAdding(script), readNoFile, {
    solvers: recordedSolvers(page.solvers, browser, recorder),
    setDisplay: (display) => page.setDisplay(display),
    toggleFullScreen: page.toggleFullScreen,
    saveFile: (name, text) => page.saveFile(name, text),
    savePicture: (name, frame, format) => page.savePicture(name, frame, format),
  });
  const setup = { ...script.conditions, model: script.machines.at(0), answers: new Answers(false) };
  const app = browser.machine.run((machine) => program(machine, setup));

  const catalogue = catalogueOf(collection);
  const replayer = new Replayer(
    (text) => {
      const dropped = parseScript(text, catalogue);
      return { script: dropped, program: launchFrom(catalogue, dropped, readNoFile) };
    },
    browser,
    panel,
    recorder,
  );
  panel.control(recorder);
  acceptDropsAndPastes(inbox);
  window.lowrez.recorder = controlsOf(recorder, panel, replayer);
  return {
    browser,
    get app() {
      return replayer.program instanceof Application ? replayer.program : app;
    },
  };
}
