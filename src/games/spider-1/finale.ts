export { finale } from '../spider/finale.ts';
