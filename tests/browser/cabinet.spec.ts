// The cabinet as visitors and its operator meet it.
import { readFileSync } from 'node:fs';
import { storedAccounts, storedFaults } from '../soak/stored.ts';
import { BUTTON_1, Rig } from '../unit/cabinet/rig.ts';
import type { Player } from './app.ts';
import { beginPaidGame, expect, LAUNCHED, test } from './cabinet-fixture.ts';
import { plugInGamepad } from './devices.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 640, height: 400 } });

/** A person sees where the focus is. This finds the way on a headless twin of the game, and repeats its keys. */
function twinOf(player: Player, record: string) {
  const twin = new Rig();
  twin.app.accounts.begin({ id: 'twin', game: 'solitree', record });
  twin.app.resume();
  const keys: string[] = [];
  twin.machine.listen({ input: (event) => event.type === 'keydown' && keys.push(event.key) });
  return async (act: (rig: Rig) => void) => {
    act(twin);
    for (const [index, key] of keys.entries()) {
      // A button that follows itself, or opens the run, could be taken for one press too many.
      if (key === BUTTON_1 && key === (keys[index - 1] ?? key)) await player.idle();
      await player.press(key);
    }
    keys.length = 0;
  };
}

test('from coin to initials by stick alone, and the operator exports the score', async ({ player, page, launcher }) => {
  await player.open(LAUNCHED);
  await player.reads('INSERT COIN');
  await player.press('Digit5');
  await player.reads('CREDIT 1');
  await player.press('Digit1');
  const byStick = twinOf(player, await player.record());
  await byStick((twin) => twin.play());
  await player.isAt('ENTER YOUR INITIALS');
  await byStick((twin) => {
    twin.waitFor('initials');
    twin.choose('key-0', 'key-X');
    twin.press('AltLeft');
    twin.choose('key-0', 'key-7', 'ok');
  });
  await player.reads(/TODAY'S BEST1\. 007, 28.*ALL-TIME BEST1\. 007, 28/);

  const download = page.waitForEvent('download');
  await byStick((twin) => twin.service('export', 'scores'));
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`"solitree","today",1,"'007",28,1,`);
  expect(await storedAccounts(page)).toMatchObject({ coinsIn: 1, coinsLeft: 0, creditsUsed: 1 });
  expect(await storedFaults(page)).toEqual([]);
  await expect.poll(() => launcher.heartbeats).toBeGreaterThan(1);
});

test('plain ?kiosk asks for nothing, demonstrates a game, and takes a gamepad at any time', async ({
  player,
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.clock.install();
  await player.open('?kiosk&language=fr');
  await player.reads('JEU GRATUIT');
  const textLater = () => page.clock.runFor(2000).then(() => page.locator('h1 + div').textContent());
  await expect.poll(textLater, { intervals: [50], timeout: 90_000 }).toContain('DÉMO');
  const pad = await plugInGamepad(page);
  await pad.press('PadA');
  await player.reads('A jouer');
  // A second pad, of unknown layout, has a hat on axis 9 and reports its push on axis 1 as well.
  await page.evaluate(async () => {
    const [rest, down] = [9 / 7, 1 / 7];
    for (const [hat, button] of [[rest], [down], [rest], [rest, 8], [rest, 0], [rest]]) {
      const axes = Object.assign(Array(10).fill(0), { 1: Number(hat === down), 9: hat });
      const buttons = Array.from({ length: 12 }, (_, index) => ({ pressed: index === button }));
      await new Promise<void>((polled) => {
        navigator.getGamepads = () => (polled(), [{ id: 'raw', mapping: '', axes, buttons } as never]);
      });
    }
  });
  expect((await player.table()).rules.id).toBe('montecarlo');
  await player.idle();
  expect(await storedAccounts(page)).toMatchObject({ coinsIn: 0 });
  expect(requests.filter((url) => /cabinet\.json|heartbeat/.test(url))).toEqual([]);
});

test.describe(() => {
  test.use({ hasTouch: true });
  test('a touch panel plays, and a game left alone is wiped', async ({ player, page, launcher }) => {
    Object.assign(launcher.config, { coinsPerCredit: 0, idleSeconds: 10, countdownSeconds: 3 });
    await page.clock.install();
    await player.open(LAUNCHED);
    for (const id of ['continue', 'solitree', 'stock']) {
      const { x, y } = await player.pointOf(id);
      await page.touchscreen.tap(x, y);
    }
    expect(await player.moves()).toEqual(['stock']);
    await player.hears('Soli-Tree');
    await page.clock.runFor(10_500);
    await player.reads('Touch to play on');
    await page.clock.runFor(3500);
    expect(await player.record()).toBe('');
    await expect(page.getByRole('log')).not.toContainText(/Soli-Tree|Stock|Deal/);
    await player.idle();
    await player.open(LAUNCHED);
    expect(await player.record()).toBe('');
  });

  test('where the pointer must be captured, it rolls, touch still plays, and Escape is Back', async ({
    player,
    page,
  }) => {
    await player.open('?kiosk');
    await player.press('Digit5', 'Digit1');
    await page.mouse.move(420, 350);
    await player.press('KeyZ');
    await expect.poll(() => page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
    const { x, y } = await player.target('e5');
    await page.mouse.move(0, 0);
    await page.mouse.move(2 * (x + 9), 2 * (y + 9));
    await player.press('ControlLeft');
    for (const id of ['a1', 'b1', 'c1', 'd1']) {
      const point = await player.pointOf(id);
      await page.touchscreen.tap(point.x, point.y);
    }
    expect(await player.moves()).toEqual(['e5', 'a1', 'b1', 'c1', 'd1']);
    // This is all that a page sees of that Escape.
    await page.evaluate(() => document.exitPointerLock());
    await player.sees('close');
    expect(await storedFaults(page)).toEqual([]);
  });
});

test('under the launcher, a trackball rolls the way the player sees a turned screen, uncaptured, and the picture creeps', async ({
  player,
  page,
  launcher,
}) => {
  launcher.config.rotation = 90;
  await page.clock.install();
  await beginPaidGame(player);
  const move = (await player.table()).legalMoves()[2];
  const { x, y } = await player.target(move);
  await page.mouse.move(420, 350);
  await page.mouse.move(2 * (x + 9), 2 * (y + 9));
  await player.press('ControlLeft');
  expect((await player.moves()).at(-1)).toBe(move);

  const place = () => page.evaluate(() => window.lowrez.screenRect());
  const before = await place();
  await page.clock.fastForward(60_000);
  expect(await place()).not.toEqual(before);
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
});

test('the browser gets no gesture, shortcut or file, and the screen stays awake', async ({ player, page }) => {
  await page.addInitScript(() => {
    const locks: { released: boolean }[] = [];
    const request = async () => locks[locks.push({ released: false }) - 1];
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    Object.assign(window, { locks });
  });
  const record = await beginPaidGame(player);
  const allowed = await page.evaluate(() => {
    const options = { bubbles: true, cancelable: true };
    const events = [
      ...['contextmenu', 'selectstart', 'dragover', 'drop', 'paste', 'touchmove'].map(
        (type) => new Event(type, options),
      ),
      new WheelEvent('wheel', { ...options, ctrlKey: true }),
      new MouseEvent('mouseup', { ...options, button: 3 }),
      ...['F5', 'F11', 'F12', 'Tab'].map((key) => new KeyboardEvent('keydown', { ...options, key })),
      ...[...'osp+'].map((key) => new KeyboardEvent('keydown', { ...options, key, ctrlKey: true })),
    ];
    return events.filter((event) => document.body.dispatchEvent(event)).map(({ type }) => type);
  });
  expect(allowed).toEqual([]);

  for (let swipes = 0; swipes < 3; swipes++) {
    await page.evaluate(() => new Promise((done) => [addEventListener('popstate', () => done(0)), history.back()]));
  }
  expect(await player.record()).toBe(record);

  const locksTaken = await page.evaluate(() => {
    const locks = Reflect.get(window, 'locks') as { released: boolean }[];
    locks[0].released = true;
    document.dispatchEvent(new Event('visibilitychange'));
    return locks.length;
  });
  expect(locksTaken).toBe(2);
});
