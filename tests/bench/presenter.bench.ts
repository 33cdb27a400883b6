// The presenter alone in a 1080p window without a GPU. These are wall-clock figures, so they need a quiet machine.
import { chromium } from '@playwright/test';
import { loadavg } from 'node:os';
import { gzipSync } from 'node:zlib';
import { MODELS } from '../../emu/machines/model.ts';
import { launchOptions } from '../browser/chromium.ts';
import { bundle, configure, openRig } from '../browser/presenter-page/page.ts';
import { median, report, target } from './measure.ts';

const SECONDS = 3;
const RATE = MODELS.pc.ticksPerSecond;

const script = await bundle(new URL('../../emu/web/presenter/presenter.ts', import.meta.url));
report('Presenter with pixi.js, gzipped', `${(gzipSync(script).length / 1000).toFixed(1)} kB`);
report('Load average', loadavg()[0].toFixed(1));

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });

const starts = [];
for (let run = 0; run < 5; run++) {
  await openRig(page);
  starts.push(await page.evaluate(() => rig.startMilliseconds));
}
report(
  'From creation to the first frame drawn',
  `${starts[0].toFixed(0)} ms cold, ${median(starts).toFixed(0)} ms median`,
);

for (const display of ['sharp', 'tv'] as const) {
  await configure(page, { display });
  await page.evaluate(() => rig.animate((seconds) => seconds > 0.5));
  const rate = await page.evaluate((length) => rig.animate((seconds) => seconds > length), SECONDS);
  const figure = `${rate.toFixed(1)} frames a second`;
  target(`${display}, every pixel changing`, figure, `${RATE}, to within 2%`, rate >= 0.98 * RATE);
}

await configure(page, { display: 'crt' });
const crt = await page.evaluate(async (length) => {
  const began = performance.now();
  const rate = await rig.animate((seconds) => seconds > length || rig.presenter.effectiveDisplay !== 'crt');
  return { rate, seconds: (performance.now() - began) / 1000, shown: rig.presenter.effectiveDisplay };
}, 5 * SECONDS);
report('crt', `${crt.rate.toFixed(1)} frames a second, and showing ${crt.shown} after ${crt.seconds.toFixed(1)} s`);
await browser.close();
