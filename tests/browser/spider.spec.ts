// Spider and Mariant by real input.
import { Table } from '../../src/cards/table.ts';
import { hint, readRecord } from '../../src/games/rulebook.ts';
import { isOneClick } from '../unit/spider/one-click.ts';
import { expect, sampleRecord, test, type Player } from './app.ts';
import { fingersOn, PORTRAIT } from './devices.ts';
import { addressOf } from './lines.ts';

type Point = { x: number; y: number };
type Gestures = { click: (at: Point) => Promise<unknown>; drag: (from: Point, to: Point) => Promise<unknown> };

async function play(player: Player, line: Table, { click, drag }: Gestures) {
  const table = new Table(line.rules, line.deal);
  for (const move of line.log) {
    const from = await player.pointOf(move === 'stock' ? move : move.replace(/-./, ''));
    if (isOneClick(table.position, move)) await click(from);
    else await drag(from, await player.pointOf(move[2]));
    table.play(move);
  }
  expect(await player.moves()).toEqual(line.log);
}

test.use({ viewport: { width: 660, height: 420 }, reducedMotion: 'reduce' });

test('one suit is won by clicks and drags, and enters the score table', async ({ player, page: { mouse } }) => {
  const line = readRecord(sampleRecord('spider-1-won'));
  await player.open(addressOf(line));
  await play(player, line, {
    click: ({ x, y }) => mouse.click(x, y),
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y);
      await mouse.up();
    },
  });
  await player.sees('key-A');
  await player.click('key-Z', 'ok');
  await player.reads(`1. Z, ${line.score},`);
});

test.describe('on a phone', () => {
  test.use(PORTRAIT);

  test("Mariant is played by taps and drags in French, and the worker's hint is the move made", async ({
    player,
    page,
  }) => {
    const { rules, deal, log } = readRecord(sampleRecord('mariant-tall-column'));
    const line = new Table(rules, deal, log.slice(0, 12));
    await player.open(`${addressOf(line)}&language=fr`);
    const fingers = await fingersOn(page);
    await play(player, line, {
      click: ({ x, y }) => page.touchscreen.tap(x, y),
      async drag(from, to) {
        await fingers.down(from);
        await fingers.slide(to);
        await fingers.up();
      },
    });
    await player.reads('Distributions : 4');
    await player.press('h');
    await player.idle();
    await player.press('Enter');
    expect((await player.moves()).slice(12)).toEqual([hint(line)!.move]);
  });
});
