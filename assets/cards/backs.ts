/** A back is a tile, repeated inside a rim, with an emblem in the middle. */
export interface BackArt {
  readonly rim: string;
  readonly tile: string;
  readonly emblem: string;
}

export const BACKS = {
  lattice: {
    rim: 'b',
    tile: `
      wbbbbw
      babbab
      bbaabb
      bbaabb
      babbab
      wbbbbw`,
    emblem: `
      ...yyyyyyyy...
      ..ybbbbbbbby..
      .ybbbbwwbbbby.
      ybbbbwwwwbbbby
      ybbbbwwwwbbbby
      ybwwbbwwbbwwby
      ybwbwbwwbwbwby
      ybbbwbwwbwbbby
      ybbbyyyyyybbby
      ybbbwbwwbwbbby
      ybbwbbwwbbwbby
      .ybbbbwwbbbby.
      ..ybbbbbbbby..
      ...yyyyyyyy...`,
  },
  rose: {
    rim: 'k',
    tile: `
      ryrryr
      yrrrry
      rrrrrr
      rrrrrr
      yrrrry
      ryrryr`,
    emblem: `
      ....kkkkkk....
      ..kkwwwwwwkk..
      .kwwwrrrrwwwk.
      .kwwrrkkrrwwk.
      kwwrrkrrkrrwwk
      kwwrkrrkrrrwwk
      kwwrrkrrrkrwwk
      kwwwrrkkkrwwwk
      kwwwwrrrrwwwwk
      kwggwwgwwwwwwk
      kwgggwgwwggwwk
      kwwggggwgggwwk
      .kwwwwggggwwk.
      .kwwwwgwwwwwk.
      ..kkwwwwwwkk..
      ....kkkkkk....`,
  },
  ship: {
    rim: 'b',
    tile: `
      caaaaaac
      acaaaaca
      aaccccaa
      aaaaaaaa`,
    emblem: `
      ......krrr....
      ......krr.....
      ....bbkbbb....
      ...bwwwwwwb...
      ..bwwwrrwwwb..
      ..bwwrrrrwwb..
      ..bwwwrrwwwb..
      ..bwwwrrwwwb..
      ...bwwwwwwb...
      kk..bbkbbb.kkk
      kykkkkkkkkkkyk
      .kyoyoyoyoyok.
      .wkooooooookw.
      wwwkkkkkkkkwww`,
  },
  night: {
    rim: 'p',
    tile: `
      kkkkkkkkkkk
      kkkkkkkakkk
      kwkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkykkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kpkkkkkkkak
      kkkkkkkkawa
      kkkkkkkkkak
      kkkckkkkkkk
      kkkkkkkkkkk`,
    emblem: `
      kkkkkyyyykkkkk
      kkkyyyyokkkkkk
      kkyyyyokkkkkkk
      kkyyyokkkkwkkk
      kyyykykkkwwwkk
      kyyyyyykkkwkkk
      kyyyyyyykkkkkk
      kyyyyokkkkkkkk
      kyyyooykkkkkkk
      kkyyyyyokkkkyk
      kkoyyyyyyooyyk
      kkkoyyyyyyyokk
      kkkkkoooookkkk`,
  },
} satisfies Record<string, BackArt>;

export const FOUR_COLOUR_BACKS: Record<keyof typeof BACKS, BackArt> = {
  lattice: {
    rim: 'k',
    tile: `
      wkkkkw
      kckkck
      kkcckk
      kkcckk
      kckkck
      wkkkkw`,
    emblem: `
      ...rrrrrrrr...
      ..rkkkkkkkkr..
      .rkkkkwwkkkkr.
      rkkkkwwwwkkkkr
      rkkkkwwwwkkkkr
      rkwwkkwwkkwwkr
      rkwkwkwwkwkwkr
      rkkkwkwwkwkkkr
      rkkkrrrrrrkkkr
      rkkkwkwwkwkkkr
      rkkwkkwwkkwkkr
      .rkkkkwwkkkkr.
      ..rkkkkkkkkr..
      ...rrrrrrrr...`,
  },
  rose: {
    rim: 'k',
    tile: `
      rrkkrr
      rkrrkr
      krrrrk
      krrrrk
      rkrrkr
      rrkkrr`,
    emblem: `
      ....kkkkkk....
      ..kkwwwwwwkk..
      .kwwwrrrrwwwk.
      .kwwrrkkrrwwk.
      kwwrrkrrkrrwwk
      kwwrkrrkrrrwwk
      kwwrrkrrrkrwwk
      kwwwrrkkkrwwwk
      kwwwwrrrrwwwwk
      kwkkwwkwwwwwwk
      kwkkkwkwwkkwwk
      kwwkkkkwkkkwwk
      .kwwwwkkkkwwk.
      .kwwwwkwwwwwk.
      ..kkwwwwwwkk..
      ....kkkkkk....`,
  },
  ship: {
    rim: 'k',
    tile: `
      kcccccck
      ckcccckc
      cckkkkcc
      cccccccc`,
    emblem: `
      ......krrr....
      ......krr.....
      ....kkkkkk....
      ...kwwwwwwk...
      ..kwwwrrwwwk..
      ..kwwrrrrwwk..
      ..kwwwrrwwwk..
      ..kwwwrrwwwk..
      ...kwwwwwwk...
      kk..kkkkkk.kkk
      krkkkkkkkkkkrk
      .krwrwrwrwrrk.
      .wkrrrrrrrrkw.
      wwwkkkkkkkkwww`,
  },
  night: {
    rim: 'r',
    tile: `
      kkkkkkkkkkk
      kkkkkkkckkk
      kwkkkkkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      kkkkkwkkkkk
      kkkkkkkkkkk
      kkkkkkkkkkk
      krkkkkkkkck
      kkkkkkkkcwc
      kkkkkkkkkck
      kkkckkkkkkk
      kkkkkkkkkkk`,
    emblem: `
      kkkkkwwwwkkkkk
      kkkwwwwckkkkkk
      kkwwwwckkkkkkk
      kkwwwckkkkrkkk
      kwwwkwkkkrwrkk
      kwwwwwwkkkrkkk
      kwwwwwwwkkkkkk
      kwwwwckkkkkkkk
      kwwwrrwkkkkkkk
      kkwwwwwckkkkwk
      kkcwwwwwwccwwk
      kkkcwwwwwwwckk
      kkkkkccccckkkk`,
  },
};
