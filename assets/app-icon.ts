/** The icon of the tab and of the installed app. The build enlarges it to each size. */
export const APP_ICON = `
  gggggggggggggggggggggggggggggggg
  gggggggggggggggggggggggggggggggg
  gggkkkkkkkkkkkkkkkkggggggggggggg
  ggkwwwwwwwwwwwwwwwwkgggggggggggg
  ggkwcbbbcbbbcbbbcbwkdggggggggggg
  ggkwbcbcbbkkkkkkkkkkkkkkkkkkgggg
  ggkwbbcbbkwwwwwwwwwwwwwwwwwwkdgg
  ggkwbcbcbkwwrrwwwwwwwwwwwwwwkdgg
  ggkwcbbbckwrwwrwwwwwwwwwwwwwkdgg
  ggkwbcbcbkwrrrrwwwwwwwwwwwwwkdgg
  ggkwbbcbbkwrwwrwwwwwwwwwwwwwkdgg
  ggkwbcbcbkwrwwrwwwwwwwwwwwwwkdgg
  ggkwcbbbckwwwwwwwwwwwwwwwwwwkdgg
  ggkwbcbcbkwwwwwwwwwwwwwwwwwwkdgg
  ggkwbbcbbkwwwwrrrrwwrrrrwwwwkdgg
  ggkwbcbcbkwwwwrrrrwwrrrrwwwwkdgg
  ggkwcbbbckwwrrpprrrrrrrrrrwwkdgg
  ggkwbcbcbkwwrrpprrrrrrrrrrwwkdgg
  ggkwbbcbbkwwrrrrrrrrrrrrrrwwkdgg
  ggkwbcbcbkwwrrrrrrrrrrrrrrwwkdgg
  ggkwcbbbckwwwwrrrrrrrrrrwwwwkdgg
  ggkwbcbcbkwwwwrrrrrrrrrrwwwwkdgg
  ggkwbbcbbkwwwwwwrrrrrrwwwwwwkdgg
  ggkwbcbcbkwwwwwwrrrrrrwwwwwwkdgg
  ggkwwwwwwkwwwwwwwwrrwwwwwwwwkdgg
  gggkkkkkkkwwwwwwwwrrwwwwwwwwkdgg
  ggggdddddkwwwwwwwwwwwwwwwwwwkdgg
  gggggggggkwwwwwwwwwwwwwwwwwwkdgg
  gggggggggkwwwwwwwwwwwwwwwwwwkdgg
  ggggggggggkkkkkkkkkkkkkkkkkkddgg
  gggggggggggddddddddddddddddddggg
  gggggggggggggggggggggggggggggggg`;

/** The ST colour of each letter. The first is the ground, which also fills any margin. */
export const APP_ICON_COLOURS = { g: 0x042, d: 0x021, k: 0x000, w: 0x777, r: 0x600, p: 0x755, b: 0x015, c: 0x247 };
