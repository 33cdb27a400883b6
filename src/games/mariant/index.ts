export { about } from './about.ts';
export { game } from './game.ts';
export { guide } from './guide.ts';
export { title } from './title.ts';
