/** Icons that only the desktops show. They are apart from the rest so that a game loads without them. */
export const DESKTOP_ICONS = {
  program: {
    colour: `
      ........................
      ........................
      kkkkkkkkkkkkkkkkkkkkkkkk
      kwwwwwwwwwwwwwwwwwwwwwwk
      kwkkwkwkwkwkwkwkwkwkwkwk
      kwwwwwwwwwwwwwwwwwwwwwwk
      kkkkkkkkkkkkkkkkkkkkkkkk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbyybbbbbbbbbbbbbbbbbbk
      kbbbyybbbbbbbbbbbbbbbbbk
      kbbbbyybbbbbbbbbbbbbbbbk
      kbbbyybbbbbbbbbbbbbbbbbk
      kbbyybbbwwwwwbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kbbbbbbbbbbbbbbbbbbbbbbk
      kkkkkkkkkkkkkkkkkkkkkkkk
      ........................
      ........................
      ........................
    `,
    fourColour: `
      ........................
      ........................
      kkkkkkkkkkkkkkkkkkkkkkkk
      kwwwwwwwwwwwwwwwwwwwwwwk
      kwkkwkwkwkwkwkwkwkwkwkwk
      kwwwwwwwwwwwwwwwwwwwwwwk
      kkkkkkkkkkkkkkkkkkkkkkkk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrwwrrrrrrrrrrrrrrrrrrk
      krrrwwrrrrrrrrrrrrrrrrrk
      krrrrwwrrrrrrrrrrrrrrrrk
      krrrwwrrrrrrrrrrrrrrrrrk
      krrwwrrrwwwwwrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      krrrrrrrrrrrrrrrrrrrrrrk
      kkkkkkkkkkkkkkkkkkkkkkkk
      ........................
      ........................
      ........................
    `,
  },
};
