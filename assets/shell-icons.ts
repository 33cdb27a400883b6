/** The small icons of CGA's file manager, for white paper. */
export const SHELL_ICONS = {
  folder: {
    colour: `
      .kkkk......
      kcccckkkkkk
      kccccccccck
      kkkkkkkkkkk
      kccccccccck
      kccccccccck
      kccccccccck
      kkkkkkkkkkk
    `,
  },
  parent: {
    colour: `
      ...k.....
      ..kkk....
      .kkkkk...
      kkkkkkk..
      ..kkk....
      ..kkkkkkk
      ..kkkkkkk
    `,
  },
  program: {
    colour: `
      kkkkkkkkkkk
      krrrrrrrrrk
      kkkkkkkkkkk
      kwwwwwwwwwk
      kwkkwkkkwwk
      kwwwwwwwwwk
      kwwwwwwwwwk
      kkkkkkkkkkk
    `,
  },
  text: {
    colour: `
      kkkkkk..
      kwwwwkk.
      kwrrwkkk
      kwwwwwwk
      kwrrrrwk
      kwwwwwwk
      kwrrrrwk
      kwwwwwwk
      kkkkkkkk
    `,
  },
  stored: {
    colour: `
      kkkkkk..
      kwwwwkk.
      kwwwwkkk
      kwwwwwwk
      kwkwkwwk
      kwwwwwwk
      kwkwkwwk
      kwwwwwwk
      kkkkkkkk
    `,
  },
  drive: {
    colour: `
      kkkkkkkkkkkkkkkkkk
      kcccccckkkkcccccck
      kckkkkkkkkkkkkkkck
      kcccccckkkkcccccck
      kcrrccccccccccccck
      kkkkkkkkkkkkkkkkkk
    `,
  },
  up: {
    colour: `
      ..k..
      .kkk.
      kkkkk
    `,
  },
  down: {
    colour: `
      kkkkk
      .kkk.
      ..k..
    `,
  },
};
