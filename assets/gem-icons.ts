/** The icons of the ST's desktop, which load with it. */
export const GEM_ICONS = {
  disk: {
    colour: `
      ..........kkkkkkkkkkkkkkkkkkkkkk
      ..........kwyyyywwwwwwwwwwwwwwwk
      .........kkkkkkkkkkkkkkkkkkkkkkk
      ........kwwwwwwwwwrrrrwwwwwwwklk
      .......kkkkkkkkkkkkkkkkkkkkkkllk
      ......kwwaaaawwwwwwwwwwwwwwklllk
      .....kkkkkkkkkkkkkkkkkkkkkkllllk
      ....kwwwwwwwwwwwwwwwwwwwwklllllk
      kkkkkkkkkkkkkkkkkkkkkkkkkllllllk
      kwwwwwwwwwwwwwwwwwwwwwwwkllllllk
      kwwwwwwkkkkkkkkkkkwwwwwwkllllllk
      kwwwwwwkwwwwwwwwwkwwwwwwkllllllk
      kwwwwwwkwwwkkkwwwkwwwwwwkllllllk
      kwwwwwwkwwkkwkkwwkwwwwwwkllllllk
      kwwwwwwkwwkkkkkwwkwwwwwwkllllllk
      kwwwwwwkwwkkwkkwwkwwwwwwkllllllk
      kwwwwwwkwwkkwkkwwkwwwwwwklllllk.
      kwwwwwwkwwwwwwwwwkwwwwwwkllllk..
      kwwwwwwkkkkkkkkkkkwwwwwwklllk...
      kwwwwwwwwwwwwwwwwwwwwwwwkllk....
      kwwwwwwkwwwwwwwwwkwwwwwwklk.....
      kwwwwwwkkkkkkkkkkkwwwwwwkk......
      kwwwwwwwwwwwwwwwwwwwwwwwk.......
      kkkkkkkkkkkkkkkkkkkkkkkkk.......
    `,
  },
  today: {
    colour: `
      .....kkk.......kkk......
      .kkkkkwkkkkkkkkkwkkkkkk.
      .krrrkwkrrrrrrrkwkrrrrk.
      .krrrkkkrrrrrrrkkkrrrrk.
      .krrrrrrrrrrrrrrrrrrrrk.
      .krrrrrrrrrrrrrrrrrrrrk.
      .kkkkkkkkkkkkkkkkkkkkkk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwkkkkk.
      .kwwwwwwwwwwwwwwwwkllk..
      .kwwwwwwwwwwwwwwwwklk...
      .kwwwwwwwwwwwwwwwwkk....
      .kkkkkkkkkkkkkkkkkk.....
    `,
  },
  options: {
    colour: `
      ..kkkkkkkkkkkkkkkkkkkkkkkkkkkk..
      .kwwwwwwwwwwwwwwwwwwwwwwwwwwwwk.
      .kwlllllllllllllllllllllllllldk.
      .kwlllllkklllllkklllllkkllllldk.
      .kwlllllkkllllkkkkllllkkllllldk.
      .kwlllllkklllkyyyyklllkkllllldk.
      .kwlllllkklllkwwwwklllkkllllldk.
      .kwlllllkklllkyyyyklllkkllllldk.
      .kwlllllkklllkyyyyklllkkllllldk.
      .kwlllllkkllllkkkklllkkkklllldk.
      .kwlllllkklllllkklllkaaaakllldk.
      .kwlllllkklllllkklllkwwwwkllldk.
      .kwllllkkkkllllkklllkaaaakllldk.
      .kwlllkrrrrklllkklllkaaaakllldk.
      .kwlllkwwwwklllkkllllkkkklllldk.
      .kwlllkrrrrklllkklllllkkllllldk.
      .kwlllkrrrrklllkklllllkkllllldk.
      .kwllllkkkkllllkklllllkkllllldk.
      .kwlllllkklllllkklllllkkllllldk.
      .kwlllllkklllllkklllllkkllllldk.
      .kwlllllllllllllllllllllllllldk.
      .kwlllllllllllllllllllllllllldk.
      .kwdddddddddddddddddddddddddddk.
      ..kkkkkkkkkkkkkkkkkkkkkkkkkkkk..
    `,
  },
  trash: {
    colour: `
      .........kkkkkk.........
      .........kwwwwk.........
      .kkkkkkkkkkkkkkkkkkkkkk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwwwwwk.
      .kkkkkkkkkkkkkkkkkkkkkk.
      ...kwwwwwwwwwwwwwwllk...
      ...kwwwwwwwwwwwwwwllk...
      ...kwwkwwwkwwwkwwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwwkwwwkwwwkwwllk...
      ...kwwkwwwkwwwkwwwllk...
      ...kwwwwwwwwwwwwwwllk...
      ...kwwwwwwwwwwwwwwllk...
      ....kkkkkkkkkkkkkkkk....
    `,
  },
  folder: {
    colour: `
      ...............kkkkkkkkkkk..
      ...............kyyyyyyyyyk..
      ...............kyyyyyyyyyk..
      kkkkkkkkkkkkkkkkyyyyyyyyykk.
      kyyyyyyyyyyyyyyyyyyyyyyyyyk.
      kyyyyyyyyyyyyyyyyyyyyyyyyykk
      kkkkkkkkkkkkkkkkkkkkkkkkkkkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kkkkkkkkkkkkkkkkkkkkkkkkkkkk
      ..kkkkkkkkkkkkkkkkkkkkkkkkkk
    `,
  },
  text: {
    colour: `
      .kkkkkkkkkkkkk......
      .kwwwwwwwwwwkwk.....
      .kwwwwwwwwwwkwwk....
      .kwwrrrrrrwwkwwwk...
      .kwwrrrrrrwwkwwwwk..
      .kwwwwwwwwwwkkkkkkk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwkkkkkkkkkkkkwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwkkkkkkkkkkwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwkkkkkkkkkkkkwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwkkkkkkkkkwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwkkkkkkkkkkkkwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwkkkkkkwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kkkkkkkkkkkkkkkkkk.
    `,
  },
  data: {
    colour: `
      ...kkkkkkkkkkkkkkkkk
      ...kwwwwwwwwwwwwwwwk
      ...kwwwwwwwwwwwwwwwk
      kkkkkkkkkkkkkkkkkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwwwwwwkwwk
      kwwwwwwwwwwkkkkkkwwk
      kwwwwwwwwwwkwwwkwwwk
      kwwwwwwwwwwkwwkkkkkk
      kwwwwwwwwwwkwk......
      kwwwwwwwwwwkk.......
      kkkkkkkkkkkk........
    `,
  },
  scores: {
    colour: `
      .kkkkkkkkkkkkk......
      .kwwwwwwwwwwkwk.....
      .kwwwwwwwwwwkwwk....
      .kwwwwwwwwwwkwwwk...
      .kwwwwwwwwwwkwwwwk..
      .kwwwwwwwwwwkkkkkkk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwwwwwkkkkkwwwwwk.
      .kwwwwwwkrrrkwwwwwk.
      .kwwwwwwkrrrkkkkkwk.
      .kwwwwwwkrrrkyyykwk.
      .kwwkkkkkrrrkyyykwk.
      .kwwkaaakrrrkyyykwk.
      .kwwkaaakrrrkyyykwk.
      .kwwkaaakrrrkyyykwk.
      .kwwkaaakrrrkyyykwk.
      .kwwkkkkkkkkkkkkkwk.
      .kwwwwwwwwwwwwwwwwk.
      .kwwwwwwwwwwwwwwwwk.
      .kkkkkkkkkkkkkkkkkk.
    `,
  },
  tool: {
    colour: `
      kkkkkkkkkkkkkkkkkkkkkkkkkkk.
      kwwwwwwwwwwwwwwwwwwwwwwwwwk.
      kwkwkwkwkwkwkwkwkwkwkwkwkwkk
      kwkwkwkwkwkwkwkwkwkwkwkwkwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kkkkkkkkkkkkkkkkkkkkkkkkkkkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kwwwwwwwkkkkkkkkkkkwwwwwwwkk
      kwwwwwwwkakwwwwwkakwwwwwwwkk
      kwwwwwwwkakwwwwwkakwwwwwwwkk
      kwwwwwwwkakkkkkkkakwwwwwwwkk
      kwwwwwwwkaaaaaaaaakwwwwwwwkk
      kwwwwwwwkakkkkkkkakwwwwwwwkk
      kwwwwwwwkakwwwwwkakwwwwwwwkk
      kwwwwwwwkakwwwwwkakwwwwwwwkk
      kwwwwwwwkakwwwwwkakwwwwwwwkk
      kwwwwwwwkkkkkkkkkkkwwwwwwwkk
      kwwwwwwwwwwwwwwwwwwwwwwwwwkk
      kkkkkkkkkkkkkkkkkkkkkkkkkkkk
      ..kkkkkkkkkkkkkkkkkkkkkkkkkk
    `,
  },
};

/** The signs in a window's boxes, and the one that marks a folder in a list. */
export const GEM_GADGETS = {
  close: `
    .#####.
    #.###.#
    ##.#.##
    ###.###
    ##.#.##
    #.###.#
    .#####.
  `,
  full: `
    ###.###
    ##...##
    #..#..#
    ..###..
    #..#..#
    ##...##
    ###.###
  `,
  size: `
    ######.
    #####..
    ####..#
    ###..##
    ##..###
    #..####
    ..#####
  `,
  up: `
    ...#...
    ..#.#..
    .#...#.
    ###.###
    ..#.#..
    ..#.#..
    ..###..
  `,
  down: `
    ..###..
    ..#.#..
    ..#.#..
    ###.###
    .#...#.
    ..#.#..
    ...#...
  `,
  left: `
    ...#...
    ..##...
    .#.####
    #.....#
    .#.####
    ..##...
    ...#...
  `,
  right: `
    ...#...
    ...##..
    ####.#.
    #.....#
    ####.#.
    ...##..
    ...#...
  `,
  folder: `
    ..#..
    .#.#.
    #...#
    .#.#.
    ..#..
  `,
};
