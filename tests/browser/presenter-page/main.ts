import type { ModelId } from '../../../emu/machines/model.ts';
import { createPresenter } from '../../../emu/web/presenter/presenter.ts';
import { pattern } from './pattern.ts';

const nextFrame = () => new Promise<number>(requestAnimationFrame);

async function start() {
  const events = { layouts: 0, faults: [] as string[] };
  const container = document.body.appendChild(document.createElement('div'));
  Object.assign(container.style, { position: 'fixed', inset: '0' });
  const startedAt = performance.now();
  const presenter = await createPresenter(container, {
    onLayout: () => events.layouts++,
    onFault: (cause) => events.faults.push(cause),
  });
  presenter.show(pattern('st'));
  const startMilliseconds = performance.now() - startedAt;

  async function show(machine: ModelId, phase = 0) {
    await nextFrame();
    presenter.show(pattern(machine, phase));
  }

  /** Changes every pixel in every frame until `done`, and returns the frames a second. */
  async function animate(done: (seconds: number) => boolean) {
    const frames = [pattern('pc', 0), pattern('pc', 1)];
    const began = await nextFrame();
    for (let count = 1; ; count++) {
      presenter.show(frames[count % 2]);
      const seconds = ((await nextFrame()) - began) / 1000;
      if (done(seconds)) return count / seconds;
    }
  }

  return { presenter, container, events, startMilliseconds, show, animate };
}

declare global {
  var rig: Awaited<ReturnType<typeof start>>;
  var rigReady: Promise<void>;
}

globalThis.rigReady = start().then((started) => {
  globalThis.rig = started;
});
