// What watches both pages from inside. It is text, since the page must get it exactly as written.

/**
 * `probe.painted()` is called in the animation frame that draws a changed picture. `firstFrame` is the time of the
 * next frame after the first such, by when the browser has shown it. `frames` counts the page's own requests.
 * `delayAfter(type)` gives how many frames begin between the next such event and a changed picture: 1 is the next frame.
 */
export const PROBE = `{
  const requestFrame = requestAnimationFrame.bind(window);
  let onPaint = () => {};
  window.probe = { frames: 0, painted: () => onPaint() };
  window.requestAnimationFrame = (callback) => (probe.frames++, requestFrame(callback));
  probe.firstFrame = new Promise((resolve) => {
    onPaint = () => requestFrame(() => resolve(performance.now()));
  });
  probe.delayAfter = (type) => new Promise((resolve) => {
    addEventListener(type, () => {
      let frames = 0;
      const count = () => {
        frames++;
        ticket = requestFrame(count);
      };
      let ticket = requestFrame(count);
      onPaint = () => {
        cancelAnimationFrame(ticket);
        resolve(frames);
      };
    }, { capture: true, once: true });
  });
}`;

/** Our presenter touches its canvas only for a changed picture. */
export const WATCH_CANVAS = `
  for (const [{ prototype }, name] of [[WebGL2RenderingContext, 'drawArrays'], [CanvasRenderingContext2D, 'putImageData']]) {
    const draw = prototype[name];
    prototype[name] = function (...parameters) {
      draw.apply(this, parameters);
      probe.painted();
    };
  }`;

/** Chromium polls for gamepads in a thread of its own once a page has asked about them. This keeps the page from asking. */
export const NO_GAMEPADS = `{
  const listen = addEventListener;
  navigator.getGamepads = () => [];
  window.addEventListener = (type, ...rest) => void (type.startsWith('gamepad') || listen(type, ...rest));
}`;
