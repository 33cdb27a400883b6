import { HEIGHT, WIDTH } from '../video/geometry.ts';

/** Each picture is a variable of its section, so the file holds it once however often it is shown. */
export const REPORT_STYLE = `
:root { color-scheme: dark; --zoom: 1; --x: 0; --y: 0 }
section { --across: ${WIDTH}; --down: ${HEIGHT}; --width: var(--across); --height: var(--down) }
section.upright { --across: ${HEIGHT}; --down: ${WIDTH} }
body { margin: 1.5rem; background: #16171b; color: #e8e8ec; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.4rem }
h2 { margin: 0; font-size: 1.15rem }
h3 { margin: 1rem 0 .3rem; font-size: .95rem }
small, figcaption, dl, label { color: #b0b2bd; font-size: .85rem; font-weight: normal }
section { margin: 1.5rem 0; padding: 1rem; border-left: 4px solid #6aa0ff; background: #212329; overflow-x: auto }
section.failed { border-color: #ff6b6b }
p { margin: .3rem 0 }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; margin-bottom: 0 }
dd { margin: 0; font-family: ui-monospace, monospace }
figure { margin: 0; width: max-content }
.row { display: flex; flex-wrap: wrap; gap: 12px }
.picture {
  width: calc(var(--width) * var(--zoom) * 1px);
  height: calc(var(--height) * var(--zoom) * 1px);
  background-position: calc(var(--x) * var(--zoom) * -1px) calc(var(--y) * var(--zoom) * -1px);
  background-size: calc(var(--across) * var(--zoom) * 1px) calc(var(--down) * var(--zoom) * 1px);
  image-rendering: pixelated;
  outline: 1px solid #555965;
}
.expected, .blink { background-image: var(--expected) }
.actual { background-image: var(--actual) }
.diff { background-image: var(--diff) }
.blink, .blinker figcaption::after { animation: blink 1.2s step-end infinite }
.blinker figcaption::after { content: 'expected'; animation-name: name }
.blinker figure:hover .blink { background-image: var(--actual) }
.blinker figure:hover figcaption::after { content: 'actual' }
.blinker:has(:checked) *, .blinker:has(:checked) ::after { animation: none }
@keyframes blink { 0% { background-image: var(--expected) } 50%, 100% { background-image: var(--actual) } }
@keyframes name { 0% { content: 'expected' } 50%, 100% { content: 'actual' } }
@media (prefers-reduced-motion: reduce) { .blink, .blinker figcaption::after { animation-duration: 4s } }
.redrawn { color: #ff70ff }
.recoloured { color: #ffc800 }
.ignored { color: #8fb0ff }
`;
