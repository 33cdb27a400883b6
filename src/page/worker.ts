import { expose } from 'comlink';
import { perform } from '../engine/tasks.ts';

// The browser lets this lock go when the worker dies, which is the only sign that a killed one gives.
navigator.locks?.request(self.name, () => new Promise(() => {})).catch(() => {});

expose(perform);
