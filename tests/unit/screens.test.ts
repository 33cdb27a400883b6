import { testScreens } from '../screen-tests.ts';

testScreens('that do not');
