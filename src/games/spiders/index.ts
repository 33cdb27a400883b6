export { about } from './about.ts';
export { title } from './title.ts';
