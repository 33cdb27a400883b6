import { expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { Rig } from './rig.ts';
import { tour } from './tour.ts';

test('every text fits, on every machine and in each language', () => {
  const rig = new Rig({ coinsPerCredit: 2 });
  const misfits = new Set<string>();
  const scenes = new Set<string>();
  tour(rig, () => {
    for (const machine of MODEL_IDS) {
      for (const language of LANGUAGES) {
        rig.app.stage.onShortened = rig.app.stage.onMisfit = (problem) =>
          misfits.add(`${rig.scene}, ${machine}, ${language}: ${problem}`);
        rig.app.system.override({ machine, language });
        rig.machine.frame();
      }
    }
    rig.app.applySettings();
    scenes.add(rig.scene);
  });
  expect([...misfits]).toEqual([]);
  expect(scenes.size).toBeGreaterThan(35);
});
