/** Plays scripts on every core. The main thread compares the shots and writes the files, in the scripts' order. */
import { extname } from 'node:path';
import { playScript, type PlayedScript } from '../../emu/node/play.ts';
import { playInTurn } from '../../emu/node/runner.ts';
import type { Catalogue } from '../../emu/script/catalogue.ts';
import type { AddOptions } from './modules.ts';
import type { ScriptOrder, ThreadResult } from './script-thread.ts';
import { openPool, threadsFor } from './threads/pool.ts';

/** It lies beside this file, both in the source and once built. */
const THREAD = new URL(/* @vite-ignore */ `script-thread${extname(import.meta.url)}`, import.meta.url);

/** How far a thread may run ahead of a slow script. The shots wait in memory. */
const SCRIPTS_AHEAD_PER_THREAD = 24;

export async function* playOnThreads(
  files: readonly string[],
  catalogue: Catalogue,
  { add, jobs }: AddOptions & { readonly jobs?: number },
): AsyncGenerator<PlayedScript> {
  const threads = Math.min(threadsFor(jobs), files.length);
  if (threads <= 1) return yield* playInTurn(files, catalogue);
  const pool = await openPool(THREAD, threads);
  const send = (file: string): Promise<ThreadResult | undefined> =>
    pool.run({ file, add } satisfies ScriptOrder).catch(() => undefined);
  const ahead = threads * SCRIPTS_AHEAD_PER_THREAD;
  const queue = files.slice(0, ahead).map(send);
  try {
    for (const [place, file] of files.entries()) {
      const result = await queue.shift();
      if (place + ahead < files.length) queue.push(send(files[place + ahead]));
      // A thread may fail where this one would not: Node 20 does not give it a loader such as tsx.
      if (!result?.played.references) {
        yield playScript(file, catalogue);
        continue;
      }
      for (const { stream, text } of result.log) process[stream].write(text);
      yield result.played;
    }
  } finally {
    await pool.destroy();
  }
}
