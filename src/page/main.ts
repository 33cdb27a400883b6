import { startCollection } from './collection.ts';
import './page.css';
import { testInterface } from './test-interface.ts';

const container = document.querySelector('main');
if (!container) throw new Error('The page has no main element to show the machine in.');

window.lowrez = testInterface(startCollection(container));
