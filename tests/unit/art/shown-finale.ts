// A finale alone on a stage.
import { expect } from 'vitest';
import { Machine } from '../../../emu/machine.ts';
import type { ModelId } from '../../../emu/machines/model.ts';
import type { Finale } from '../../../src/collection/scenery.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { FinaleScene } from '../../../src/programs/play/finale-scene.ts';
import { GameTable } from '../../../src/table/table.ts';
import { Stage } from '../../../src/ui/stage.ts';

const IDS = BUILT_IN.gameListings.map(({ id }) => id);
export const finaleOf = (id: string) => BUILT_IN.part(id, 'finale')!;
/** Ways of playing one game share its finale. */
export const OWNERS = IDS.filter((id, at) => IDS.findIndex((other) => finaleOf(other) === finaleOf(id)) === at);

export function show(id: string, finale: Finale, model: ModelId, turned: boolean, reducedMotion = false) {
  const machine = new Machine({ model, turned });
  const stage = machine.run(() => new Stage(machine, () => ({ language: 'de', reducedMotion })));
  stage.canTurn = true;
  stage.onMisfit = (problem) => expect.unreachable(problem);
  stage.open(new FinaleScene(stage, finale, new GameTable(BUILT_IN.game(id).rules, 1), () => {}));
  return machine;
}
