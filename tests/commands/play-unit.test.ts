import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Bench } from './launching.ts';

const UNIT = readFileSync(new URL('../../docs/cabinet/lowrez-cabinet.service', import.meta.url), 'utf8');

test.skipIf(process.platform !== 'linux')("the systemd unit finds the system's Node, or else nvm's", () => {
  const bench = new Bench();
  onTestFinished(() => bench.clear());
  const { folder } = bench;
  for (const place of ['system', '.nvm']) {
    mkdirSync(join(folder, place));
    bench.write(`${place}/node`, `#!/bin/sh\necho ${place} "$@"\n`, 0o755);
  }
  const command = /^ExecStart=(.*)/m.exec(UNIT.replaceAll('\\\n', ' '))![1].replaceAll('$$', '$');
  const start = () => execSync(command, { env: { HOME: folder, PATH: join(folder, 'system') }, encoding: 'utf8' });
  const words = `${folder}/lowrez-patience/dist/lib/lowrez.js play --kiosk --config ${folder}/cabinet.conf\n`;
  expect(start()).toBe(`system ${words}`);
  bench.write('.nvm/nvm.sh', 'PATH=~/.nvm:$PATH');
  expect(start()).toBe(`.nvm ${words}`);
});
