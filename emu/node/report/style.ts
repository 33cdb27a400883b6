export const REPORT_STYLE = `
:root { color-scheme: dark; scrollbar-gutter: stable }
body { margin: clamp(.5rem, 2vw, 1.5rem); background: #16171b; color: #e8e8ec; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.4rem }
h2 { margin: .3rem 0; font-size: 1.15rem }
h3 { margin: 1rem 0 .3rem; font-size: .95rem }
p { margin: .3rem 0 }
a { color: #8fb0ff }
small, figcaption, dl, .blinker label, [role=status] { color: #b0b2bd; font-size: .85rem; font-weight: normal }
input, button { font: inherit }
button, [type=search] { box-sizing: border-box; min-height: 44px; padding: 0 .8rem }
button { margin: .4rem 0 }
.filter { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1rem; margin-top: 1rem }
.filter [type=search] { flex: 0 1 24rem; min-width: 0 }
.filter label { padding: .7rem 0 }
section { margin: 1rem 0; padding: .4rem clamp(.5rem, 1.5vw, 1rem); border-left: 4px solid #6aa0ff; background: #212329 }
section.failed { border-color: #ff6b6b }
details + details { border-top: 1px solid #3a3d47 }
summary { padding: .4rem 0; cursor: pointer }
summary span { display: block; white-space: pre-wrap }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; margin: .5rem 0 }
dd { margin: 0; font-family: ui-monospace, monospace }
.row { display: flex; flex-wrap: wrap; gap: 12px }
figure { position: relative; margin: 0; width: fit-content }
figure i { position: absolute; outline: 2px solid #ff70ff; outline-offset: 4px; pointer-events: none }
.frame { position: relative; overflow: hidden; box-shadow: 0 0 0 1px #555965 }
.frame img { position: absolute; image-rendering: pixelated; background: repeating-conic-gradient(#666 0 25%, #888 0 50%) 0 0 / 12px 12px }
.frame img.reduced { image-rendering: auto }
.subtract { filter: brightness(255); box-shadow: none }
.subtract img + img { mix-blend-mode: difference }
.blink img + img { opacity: 0; animation: blink 1.2s step-end infinite }
.blink + figcaption { font-size: 0 }
.blink + figcaption::after { content: 'expected'; font-size: .85rem; animation: name 1.2s step-end infinite }
.blinker figure:hover img + img { opacity: 1 }
.blinker figure:hover figcaption::after { content: 'actual' }
.blinker:has(:checked) img + img, .blinker:has(:checked) figcaption::after { animation: none }
@keyframes blink { 0% { opacity: 0 } 50%, 100% { opacity: 1 } }
@keyframes name { 0% { content: 'expected' } 50%, 100% { content: 'actual' } }
@media (prefers-reduced-motion: reduce) { .blink img + img, .blink + figcaption::after { animation-duration: 4s } }
.absent, .recoloured { color: #ffc800 }
.redrawn { color: #ff70ff }
.ignored { color: #8fb0ff }
`;
