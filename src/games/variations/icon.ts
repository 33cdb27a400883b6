import type { Icon } from '../../ui/pen.ts';

export const ICON: Icon = {
  colour: `
      .........kkkkkkkkkkkkkk.........
      ........kwwwwwwwwwwwwwwk........
      ........kwwwwwwwwwwwwwwk........
      ........kwrrrrrwwwrrrrwk........
      ........kwwrrrwwwwwrrwwk........
      .kkkkkkkkwwrrrwwwwwrwwwkkkkkkkk.
      kwwwwwwwkwwwrrrwwwrrwwwkwwwwwwwk
      kwbababakwwwrrrwwwrwwwwkwwwwwwwk
      kwabababkwwwwrrrwrrwwwwkwrrwrrwk
      kwbababakwwwwrrrwrwwwwwkwrrrrrwk
      kwabababkwwwwwrrrrwwwwwkwrrrrrwk
      kwbababakwwwwwrrrwwwwwwkwwrrrwwk
      kwabababkwwwwwwrrwwwwwwkwwwrwwwk
      kwbababakwwwwwwwwwwwwwwkwwwwwwwk
      kwabababkwwwwwwkwwwwwwwkwwwrwwwk
      kwbababakwwwwwkkkwwwwwwkwwrrrwwk
      kwabababkwwwwkkkkkwwwwwkwrrrrrwk
      kwbababakwwwwkkkkkwwwwwkwwrrrwwk
      kwabababkwwwwwwkwwwwwwwkwwwrwwwk
      kwbababakwwwwwkkkwwwwwwkwwwwwwwk
      kwwwwwwwkwwwwwwwwwwwwwwkwwwwwwwk
      .kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk.
      ................................
      ................................
    `,
  fourColour: `
      .........kkkkkkkkkkkkkk.........
      ........kwwwwwwwwwwwwwwk........
      ........kwwwwwwwwwwwwwwk........
      ........kwrrrrrwwwrrrrwk........
      ........kwwrrrwwwwwrrwwk........
      .kkkkkkkkwwrrrwwwwwrwwwkkkkkkkk.
      kwwwwwwwkwwwrrrwwwrrwwwkwwwwwwwk
      kwwcwcwckwwwrrrwwwrwwwwkwwwwwwwk
      kwcwcwcwkwwwwrrrwrrwwwwkwrrwrrwk
      kwwcwcwckwwwwrrrwrwwwwwkwrrrrrwk
      kwcwcwcwkwwwwwrrrrwwwwwkwrrrrrwk
      kwwcwcwckwwwwwrrrwwwwwwkwwrrrwwk
      kwcwcwcwkwwwwwwrrwwwwwwkwwwrwwwk
      kwwcwcwckwwwwwwwwwwwwwwkwwwwwwwk
      kwcwcwcwkwwwwwwkwwwwwwwkwwwrwwwk
      kwwcwcwckwwwwwkkkwwwwwwkwwrrrwwk
      kwcwcwcwkwwwwkkkkkwwwwwkwrrrrrwk
      kwwcwcwckwwwwkkkkkwwwwwkwwrrrwwk
      kwcwcwcwkwwwwwwkwwwwwwwkwwwrwwwk
      kwwcwcwckwwwwwkkkwwwwwwkwwwwwwwk
      kwwwwwwwkwwwwwwwwwwwwwwkwwwwwwwk
      .kkkkkkkkkkkkkkkkkkkkkkkkkkkkkk.
      ................................
      ................................
    `,
};
