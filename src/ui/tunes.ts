import { composeTune, type Tune, type TuneScore } from '../../emu/sound/tune.ts';

/** The tune is composed at its first use, and is the same object from then on. */
export function lazyTune(score: TuneScore): () => Tune {
  let tune: Tune | undefined;
  return () => (tune ??= composeTune(score));
}
