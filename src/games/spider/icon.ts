import type { Icon } from 'lowrez-patience/toolkit';

/** A spider with a spade for its body. Its four paints serve every machine. */
export const ICON: Icon = {
  colour: `
      ..kkkkkkkkkkkkkkkkkkkk..
      .kwwwwwwwwwkkwwwwwwwwwk.
      kwwwwwwwwwwkkwwwwwwwwwwk
      kwwwwwwwwwwkkwwwwwwwwwwk
      kwwkwwwwwwkkkkwwwwwwkwwk
      kwwkwwwwwkkkkkkwwwwwkwwk
      kwwkwwwwkkkrrkkkwwwwkwwk
      kwwwkwwkkkrrrrkkkwwkwwwk
      kwwwkwwkkkkrrkkkkwwkwwwk
      kkwwwkwkkkrrrrkkkwkwwwkk
      kwkwwkwkkkkkkkkkkwkwwkwk
      kwwkkwkwkkwkkwkkwkwkkwwk
      kwwwwkkkwwkkkkwwkkkwwwwk
      kwwwwwwkkkkkkkkkkwwwwwwk
      kwwwkkkkkkkkkkkkkkkkwwwk
      kwwkwwwwkkkkkkkkwwwwkwwk
      kwkwwwkkwkckkckwkkwwwkwk
      kwkwwkwwwkkkkkkwwwkwwkwk
      kwkwwkwwwwkwwkwwwwkwwkwk
      kwwwwkwwwwkwwkwwwwkwwwwk
      kwwwwwkwwwwwwwwwwkwwwwwk
      kwwwwwkwwwwwwwwwwkwwwwwk
      .kwwwwwwwwwwwwwwwwwwwwk.
      ..kkkkkkkkkkkkkkkkkkkk..
    `,
};
