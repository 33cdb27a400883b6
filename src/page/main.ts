import { startCollection } from './collection.ts';
import './page.css';
import { testInterface, type Running } from './test-interface.ts';

const CABINET_RETRY_SECONDS = 30;

/** The cabinet's code is fetched only when it is asked for. If it cannot start, nobody is there to try again. */
async function startKiosk(main: HTMLElement): Promise<Running> {
  try {
    const { startCabinet } = await import('../cabinet/page/cabinet-page.ts');
    return await startCabinet(main);
  } catch (error) {
    setTimeout(() => location.reload(), CABINET_RETRY_SECONDS * 1000);
    throw error;
  }
}

const container = document.querySelector('main');
if (!container) throw new Error('The page has no main element to show the machine in.');

if (window.top !== window) {
  document.documentElement.classList.add('framed');
  // The page around the frame has a main landmark too, and a screen reader must tell them apart.
  container.ariaLabel = document.title;
}

const start = new URLSearchParams(location.search).has('kiosk') ? startKiosk : startCollection;
window.lowrez = testInterface(start(container));
