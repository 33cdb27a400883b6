import type { Icon } from '../../ui/pen.ts';

export const ICON: Icon = {
  colour: `
    .kkkkkkkkkkk............
    kwwwwwwwwwwwk...........
    kwwkkkkkwwwwk...........
    kwwwwwkkwwwwkkkkkkkkkkk.
    kwwwwkkwwwwkwwwwwwwwwwwk
    kwwwkkwwwwwkwwwrrrrrwwwk
    kwwwkkwwwwwkwwwwwwrrwwwk
    kwwwwwwwwwwkwwwwwrrwwwwk
    kwwwwwwwwwwkwwwwrrwwwwwk
    kwwwwkwwwwwkwwwwrrwwwwwk
    kwwwkkkwwwwkwwwwwwwwwwwk
    kwwkkkkkwwwkwwwwwwwwwwwk
    kwwkkkkkwwwkwwwrrwrrwwwk
    kwwwwkwwwwwkwwwrrrrrwwwk
    kwwwkkkwwwwkwwwrrrrrwwwk
    kwwwwwwwwwwkwwwwrrrwwwwk
    .kkkkkkkkkkkwwwwwrwwwwwk
    ...........kwwwwwwwwwwwk
    ...........kwwwwwwwwwwwk
    ............kkkkkkkkkkk.
  `,
};
