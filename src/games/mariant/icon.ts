import type { Icon } from 'lowrez-patience/toolkit';

/** Marie Antoinette, in paints that serve every machine. */
export const ICON: Icon = {
  colour: `
      ......kkkkkkkkkkkkkkk...
      ....kkwwwwwwwwwwkrrrrk..
      ...kwwwcwwwccwwwkrwrrrk.
      ..kwwwcwwwcwwcwwkrrrkrrk
      ..kwwcwwwcwwwwcwwkkkwkrk
      .kwwwcwwwcwwwwcwwwcwwwk.
      .kwwcwwwcwwwwwwcwwwcwwk.
      .kwwcwwwcwwwwwwcwwwcwwk.
      .kwwwcwwkkkkkkkkwwcwwwk.
      kkkkkwwksssssssskwwkkkkk
      kwwwwkksssssssssskkwwwwk
      kwccwkskksssssskkskwccwk
      .kkkkkswksssssskwskkkkk.
      kwwwwksssssssssssskwwwwk
      kwccwksrssssssssrskwccwk
      .kkkkksssssrrssssskkkkk.
      .kwwwkkssssrrsssskkwwwk.
      .kwcwk.kssssssssk.kwcwk.
      ..kkk...kksssskk...kkk..
      ....kkkkksssssskkkkk....
      ..kkwwsscscsscscsswwkk..
      .krrrwwsssssssssswwrrrk.
      krrrrrwwwwwwwwwwwwrrrrrk
      kkkkkkkkkkkkkkkkkkkkkkkk
    `,
};
