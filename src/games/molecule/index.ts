export { about } from './about.ts';
export { music } from './music.ts';
export { engine } from './engine.ts';
export { finale } from './finale.ts';
export { game } from './game.ts';
export { guide } from './guide.ts';
export { readme } from './readme.ts';
export { title } from './title.ts';
