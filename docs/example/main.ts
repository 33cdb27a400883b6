import { MODEL_IDS } from 'lowrez-patience/machine';
import { BrowserHost } from 'lowrez-patience/web';
import chimes from './chimes.ts';

const asked = new URLSearchParams(location.search).get('machine');
const host = await BrowserHost.start(document.body, { model: MODEL_IDS.find((id) => id === asked) });
host.machine.run(chimes);
