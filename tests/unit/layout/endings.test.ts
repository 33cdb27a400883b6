// Today, the score tables and the box at the end of a game fit every screen, in every language.
import { expect, test } from 'vitest';
import { intersection } from '../../../emu/video/geometry.ts';
import { BUILT_IN } from '../../../src/games/built-in.ts';
import { EndBox } from '../../../src/programs/boxes/end-box.ts';
import { ScoresWindow } from '../../../src/programs/boxes/scores-window.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { solve } from '../../../src/games/rulebook.ts';
import { sit } from '../programs/seat.ts';

test.each(LANGUAGES)('in %s', (language) => {
  const settings = { language, machine: 'pc', motion: 'reduced' } as const;
  const host = { today: () => '2026-11-30', mayLoseDisk: () => true };
  const player = sit({ game: 'solitree', deal: 'daily', settings }, { touchScreen: true, host });
  const { stage, machine, app } = player;
  const problems: string[] = [];
  stage.onMisfit = stage.onShortened = (problem) => problems.push(`${player.scene}: ${problem}`);
  const look = () => {
    for (const turned of [true, false]) {
      machine.turn(turned);
      machine.frame();
      for (const target of stage.targetsNow()) expect(target).toMatchObject(intersection(target, stage.bounds));
    }
  };
  player.game.play(...solve(player.table).moves);
  machine.settle();
  expect(stage.scene).toBeInstanceOf(EndBox);
  for (const ids of [[], ['key-A', 'ok'], ['close'], ['today'], ['calendar']]) {
    player.tap(...ids);
    look();
  }
  for (const listing of BUILT_IN.gameListings) {
    stage.show(new ScoresWindow(app.system, listing));
    look();
  }
  expect(problems).toEqual([]);
});
