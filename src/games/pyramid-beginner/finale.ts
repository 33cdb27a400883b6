export { finale } from '../pyramid/finale.ts';
