// What a thread starts with when its module is TypeScript. Node 20 does not pass tsx on to threads.
import { workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
export default (await import(workerData)).default;
