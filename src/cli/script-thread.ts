/** What each thread of `lowrez test` runs. */
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { playScript, type PlayedScript } from '../../emu/node/play.ts';
import type { Catalogue } from '../../emu/script/catalogue.ts';
import type { AddOptions } from './modules.ts';
import { catalogueFor } from './script-catalogue.ts';

export interface ScriptOrder extends AddOptions {
  readonly file: string;
}

interface Logged {
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

export interface ThreadResult {
  readonly played: PlayedScript;
  /** What the program logged, to be printed in the script's turn. */
  readonly log: readonly Logged[];
}

let catalogue: Promise<Catalogue> | undefined;
let log: Logged[] = [];

const keeping = (stream: Logged['stream']): Writable =>
  new Writable({
    write(chunk: Buffer, _, done) {
      log.push({ stream, text: chunk.toString() });
      done();
    },
  });

globalThis.console = new Console(keeping('stdout'), keeping('stderr'));

export default async function play({ file, add }: ScriptOrder): Promise<ThreadResult> {
  const known = await (catalogue ??= catalogueFor({ add }));
  // What an added module logs as it loads has been shown already, by the main thread.
  log = [];
  // Called back, so that the stack of a failure has no frames of the pool's.
  return new Promise((done) =>
    setImmediate(() => void playScript(file, known).then((played) => done({ played, log }))),
  );
}
