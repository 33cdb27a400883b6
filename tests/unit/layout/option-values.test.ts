import { describe, expect, test } from 'vitest';
import { DISPLAYS } from '../../../emu/video/display.ts';
import { GRADES } from '../../../src/table/grades.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { sit } from '../programs/seat.ts';

describe.each([
  { turned: true, touchScreen: true },
  { turned: true, touchScreen: false },
  { turned: false, touchScreen: true },
  { turned: false, touchScreen: false },
])('turned: $turned, by touch: $touchScreen', (screen) => {
  test.each(LANGUAGES)('an option that gives way to another shows both whole, in %s', (language) => {
    const host = { shownDisplay: () => 'tv' as const, toggleFullScreen: () => {} };
    const player = sit({ game: 'spider', deal: 1, settings: { language } }, { ...screen, host });
    const { system } = player.app;
    const cutShort = new Set<string>();
    player.stage.onShortened = (text) => void cutShort.add(text);
    player.game
      .shortcuts()
      .find(({ id }) => id === 'options')!
      .run();
    const look = () => {
      player.machine.invalidate();
      player.machine.frame();
    };
    for (const deals of ['fair', 'any'] as const)
      for (const grade of GRADES) {
        system.change({ deals, grade });
        look();
      }
    for (const display of DISPLAYS) {
      system.change({ display });
      look();
    }
    expect(player.scene).toBe('options');
    expect([...cutShort]).toEqual([]);
  });
});
