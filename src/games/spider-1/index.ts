export { about } from './about.ts';
export { engine } from './engine.ts';
export { finale } from './finale.ts';
export { game } from './game.ts';
export { guide } from './guide.ts';
