// The peer: js-dos, the usual way to play a DOS game in a page, running the least that could be called one.
import { zipSync } from 'fflate';
import { siteIn, type Site } from '../../browser/static-host.ts';
import { peerFolder } from '../peers.ts';

export const JS_DOS = 'js-dos@8.4.1';

/** Fills a 320×200 screen with green, and swaps that with cyan at each key. */
// prettier-ignore
const PROGRAM = Uint8Array.of(
  0xb8, 0x13, 0x00, //        mov ax, 13h     320×200
  0xcd, 0x10,       //        int 10h
  0xb8, 0x00, 0xa0, //        mov ax, 0A000h  video memory
  0x8e, 0xc0,       //        mov es, ax
  0xb3, 0x02,       //        mov bl, 2       green
  0x31, 0xff,       // fill:  xor di, di
  0x88, 0xd8,       //        mov al, bl
  0xb9, 0x00, 0xfa, //        mov cx, 64000
  0xf3, 0xaa,       //        rep stosb
  0x30, 0xe4,       //        xor ah, ah      wait for a key
  0xcd, 0x16,       //        int 16h
  0x80, 0xf3, 0x01, //        xor bl, 1       green or cyan
  0xeb, 0xee,       //        jmp fill
);

/** js-dos knows of hosts of its own. The policy keeps it to ours, whatever its options do. */
const PAGE = `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'">
<link rel="icon" href="data:,"><link rel="stylesheet" href="js-dos.css"><script src="js-dos.js"></script>
<div id="dos" style="position: fixed; inset: 0"></div>
<script>
  let shown = '';
  const watch = (emulator) => emulator.events().onFrame((rgb, rgba) => {
    const colour = (rgb ?? rgba).slice(0, 3);
    if (colour[1] === 0 || colour[0] > 0 || emulator.width() !== 320 || colour.join() === shown) return;
    shown = colour.join();
    requestAnimationFrame(probe.painted);
  });
  Dos(document.getElementById('dos'), {
    url: 'game.jsdos', pathPrefix: new URL('emulators/', location).href, autoStart: true, kiosk: true, noCloud: true,
    onEvent: (event, emulator) => event === 'ci-ready' && watch(emulator),
  });
</script>`;

export function jsDosSite(): Site {
  const files = `${peerFolder(JS_DOS)}/dist`;
  const settings = Buffer.from('[autoexec]\nmount c .\nc:\nGAME.COM\n');
  const game = zipSync({ '.jsdos': { 'dosbox.conf': settings }, 'GAME.COM': PROGRAM });
  return siteIn(files).set('index.html', PAGE).set('game.jsdos', Buffer.from(game));
}
