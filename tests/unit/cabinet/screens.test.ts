import { expect, test } from 'vitest';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { Rig } from './rig.ts';
import { tour } from './tour.ts';

test.each([
  { monitor: 'horizontal', machines: MODEL_IDS },
  { monitor: 'vertical', machines: ['pc'] as const },
])('on a $monitor monitor every text fits in each language, and every target is in view', ({ monitor, machines }) => {
  const rig = new Rig({ coinsPerCredit: 2 }, { turned: monitor === 'vertical' });
  const misfits = new Set<string>();
  const scenes = new Set<string>();
  tour(rig, () => {
    for (const machine of machines) {
      for (const language of LANGUAGES) {
        rig.app.stage.onShortened = rig.app.stage.onMisfit = (problem) =>
          misfits.add(`${rig.scene}, ${machine}, ${language}: ${problem}`);
        rig.app.system.override({ machine, language });
        rig.machine.frame();
      }
    }
    rig.app.applySettings();
    const { width, height } = rig.machine.bounds;
    for (const target of rig.machine.targets()) {
      if (Math.min(target.x, target.y, width - target.x - target.width, height - target.y - target.height) < 0)
        misfits.add(`${rig.scene}: ${target.id} is out of view`);
    }
    scenes.add(rig.scene);
  });
  expect([...misfits]).toEqual([]);
  expect(scenes.size).toBeGreaterThan(35);
});
