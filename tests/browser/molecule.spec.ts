// Molecule with real input, a real worker and a real clock.
import { expect, test, type Player } from './app.ts';

async function secondsLeft(player: Player) {
  return Number(/(\d{3}) seconds left/.exec((await player.page.locator('h1 + div').textContent()) ?? '')?.[1]);
}

test('Molecule is played from one level into the next, and a reload keeps the game', async ({ player }) => {
  await player.open('?game=molecule&deal=1');
  for (const id of ['ray-7', 'b6', 'a2', 'c2', 'c4', 'check']) {
    const { x, y } = await player.pointOf(id);
    await player.page.mouse.dblclick(x, y, { delay: 40 });
    await player.idle();
  }
  await player.hears('Solved! You gain 39 points.');
  await player.click('ray-12');
  await player.idle();
  await expect.poll(() => secondsLeft(player)).toBeLessThan(212);

  await player.press('h');
  await player.hears('tells the most');
  await player.press('Enter');
  await player.idle();
  const moves = await player.moves();
  expect(moves).toEqual(['ray-7', 'b6', 'a2', 'c2', 'c4', 'check', 'ray-12', expect.stringMatching(/^ray-/)]);

  await player.page.reload();
  await player.idle();
  expect(await player.moves()).toEqual(moves);
  expect(await secondsLeft(player)).toBeLessThan(212);
});
