// Each game and each device, from the deal to a name in the score table. tests/unit/intent tries every pairing.
import { expect, test } from './app.ts';
import { byGamepad, byKeys, byMouse, byTouch, LANDSCAPE, PORTRAIT } from './devices.ts';
import { addressOf, choicesOf, winningLine } from './lines.ts';

const DESK = { viewport: { width: 660, height: 420 } };
const WAYS = [
  { way: 'mouse', takeUp: byMouse, screen: DESK, games: ['xvn', 'pyramid-beginner'] },
  { way: 'arrows and Enter', takeUp: byKeys, screen: DESK, games: ['pyramid', 'solitree'] },
  { way: 'gamepad', takeUp: byGamepad, screen: DESK, games: ['auldlangsyne', 'solitree'] },
  { way: 'touch in landscape', takeUp: byTouch, screen: LANDSCAPE, games: ['poker', 'xvn'] },
  { way: 'touch in portrait', takeUp: byTouch, screen: PORTRAIT, games: ['montecarlo'] },
];

for (const { way, takeUp, screen, games } of WAYS) {
  test.describe(`by ${way}`, () => {
    test.use({ ...screen, reducedMotion: 'reduce' });
    for (const game of games) {
      test(`${game} is won and enters the score table`, async ({ player }) => {
        const line = winningLine(game);
        const device = await takeUp(player, addressOf(line));
        await device.choose(...choicesOf(line).flat());
        expect(await player.moves()).toEqual(line.log);
        if (game === 'poker') {
          await player.sees('continue');
          await device.choose('continue', 'continue');
        }
        await player.sees('key-A');
        await player.isAt('You win!');
        await device.choose('key-Z', 'key-O', 'key-É', 'ok');
        await player.reads(`1. ZOÉ, ${line.score},`);
        await device.choose('close');
        await player.sees('new');
      });
    }
  });
}
