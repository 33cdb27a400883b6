export { about } from './about.ts';
export { readme } from './readme.ts';
export { title } from './title.ts';
