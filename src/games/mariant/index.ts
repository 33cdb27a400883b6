export { about } from './about.ts';
export { game } from './game.ts';
export { title } from './title.ts';
