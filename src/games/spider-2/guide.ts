export { guide } from '../spider/guide.ts';
