// The drawing that screens.bench.ts times, the same in Node and in Chromium.
import { startHeadless } from '../built-in.ts';

/** Gives a function that draws the whole settled screen afresh, down to its copy of the pixels. */
export function redrawing(record: string, model) {
  const { machine } = startHeadless({ record, settings: { machine: model } });
  machine.settle();
  return () => {
    machine.invalidate();
    return machine.frame();
  };
}
