import { expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { LANGUAGES } from '../../../src/text/phrase.ts';
import { Rig } from './rig.ts';
import { tour } from './tour.ts';

test.for(MODEL_IDS.flatMap((machine) => LANGUAGES.map((language) => ({ machine, language }))))(
  'every text fits on $machine in $language',
  (settings) => {
    const rig = new Rig({ ...settings, coinsPerCredit: 2 });
    const misfits = new Set<string>();
    const scenes = new Set<string>();
    rig.app.stage.onMisfit = (problem) => misfits.add(`${rig.scene}: ${problem}`);
    tour(rig, () => {
      rig.machine.frame();
      scenes.add(rig.scene);
    });
    expect([...misfits]).toEqual([]);
    expect(scenes.size).toBeGreaterThan(35);
  },
);
