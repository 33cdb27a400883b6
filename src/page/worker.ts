import { expose } from 'comlink';
import { perform } from '../engine/tasks.ts';

expose(perform);
