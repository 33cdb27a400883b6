import { film, type Film } from '../../emu/script/film.ts';
import { settling, waiting, type Pauses } from '../../emu/script/player.ts';
import { startHeadless } from '../programs/headless.ts';
import type { Launch } from '../programs/launch.ts';
import { PlayScene } from '../programs/play/play-scene.ts';
import { makeRecord } from '../table/record.ts';
import type { GameTable } from '../table/table.ts';
import type { Collection } from '../collection/collection.ts';

export interface RecordFilmOptions {
  readonly settings: Launch['settings'];
  readonly scale: number;
  /** Between moves, in seconds. */
  readonly pause: number;
}

/** Deals a record's cards and plays its moves, with the animations that a player would see. */
export function filmRecord(
  collection: Collection,
  table: GameTable,
  { settings, scale, pause }: RecordFilmOptions,
): Film {
  const { machine, app } = startHeadless(collection, { record: makeRecord(table, []), settings });
  const { stage } = app.system;
  function* playing(): Pauses {
    const [scene] = stage.scenes;
    if (!(scene instanceof PlayScene)) throw new Error('The record did not open a game.');
    yield* settling(machine);
    for (const move of table.log) {
      yield* waiting(machine, Math.round(pause * machine.model.ticksPerSecond));
      // A game that was blocked, and went on with an undo, has left its box open.
      for (const box of stage.scenes.slice(1)) stage.close(box);
      stage.message = undefined;
      scene.play(move);
      yield* settling(machine);
    }
  }
  return film(machine, playing(), scale);
}
