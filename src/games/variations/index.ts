export { about } from './about.ts';
export { music } from './music.ts';
export { readme } from './readme.ts';
export { title } from './title.ts';
