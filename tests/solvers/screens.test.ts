import { testScreens } from '../screen-tests.ts';

testScreens('that seek par');
