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
      ybwwbwwwwbwwby
      ybwwwbwwbwwwby
      ybwbwbwwbwbwby
      ybbbyyyyyybbby
      ybbbwbwwbwbbby
      ybbwwbwwbwwbby
      .ybbbbwwbbbby.
      ..ybbbbbbbby..
      ...yyyyyyyy...`,
  },
  rose: {
    rim: 'k',
    tile: `
      rrkyykrr
      rkrkkrkr
      krrrrrrk
      ykrmmrky
      ykrmmrky
      krrrrrrk
      rkrkkrkr
      rrkyykrr`,
    emblem: `
      .....kkkk.....
      .kk.kwwwwk.kk.
      .kekwwwwwwkek.
      ..kwkwwwwkwk..
      .kwwwkkkkwwwk.
      kwwwkrrrrkwwwk
      kwwwkryyrkwwwk
      kwwwkryyrkwwwk
      kwwwkrrrrkwwwk
      .kwwwkkkkwwwk.
      ..kwkwwwwkwk..
      .kekwwwwwwkek.
      .kk.kwwwwk.kk.
      .....kkkk.....`,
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
      kkkkkakkkkk
      kkkkawakkkk
      kkkkkakkkkc
      kkkkkkkkkkk
      kpkkkkkkkkk
      kkkkkkkkykk
      kkkkkkkkkkk
      kkkckkkkkkk
      kkkkkkkkkkk`,
    emblem: `
      ...kyyyykk..
      ..yyyyokkkk.
      .yyyyokkkkk.
      .yyyokkkkwkk
      yyykykkkwwwk
      yyyyyykkkwkk
      yyyyyyykkkkk
      yyyyokkkkkkk
      yyyooykkkkkk
      .yyyyyokkkky
      .oyyyyyyooyy
      ..oyyyyyyyo.
      ....ooooo...`,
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
      rkwwkwwwwkwwkr
      rkwwwkwwkwwwkr
      rkwkwkwwkwkwkr
      rkkkrrrrrrkkkr
      rkkkwkwwkwkkkr
      rkkwwkwwkwwkkr
      .rkkkkwwkkkkr.
      ..rkkkkkkkkr..
      ...rrrrrrrr...`,
  },
  rose: {
    rim: 'k',
    tile: `
      rrkwwkrr
      rkrkkrkr
      krrrrrrk
      wkrrrrkw
      wkrrrrkw
      krrrrrrk
      rkrkkrkr
      rrkwwkrr`,
    emblem: `
      .....kkkk.....
      .kk.kwwwwk.kk.
      .kckwwwwwwkck.
      ..kwkwwwwkwk..
      .kwwwkkkkwwwk.
      kwwwkrrrrkwwwk
      kwwwkrwwrkwwwk
      kwwwkrwwrkwwwk
      kwwwkrrrrkwwwk
      .kwwwkkkkwwwk.
      ..kwkwwwwkwk..
      .kckwwwwwwkck.
      .kk.kwwwwk.kk.
      .....kkkk.....`,
  },
  ship: {
    rim: 'k',
    tile: `
      wccccccw
      cwccccwc
      ccwwwwcc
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
      kkkkkckkkkk
      kkkkcwckkkk
      kkkkkckkkkc
      kkkkkkkkkkk
      krkkkkkkkkk
      kkkkkkkkwkk
      kkkkkkkkkkk
      kkkckkkkkkk
      kkkkkkkkkkk`,
    emblem: `
      ...kwwwwkk..
      ..wwwwckkkk.
      .wwwwckkkkk.
      .wwwckkkkrkk
      wwwkwkkkrwrk
      wwwwwwkkkrkk
      wwwwwwwkkkkk
      wwwwckkkkkkk
      wwwrrwkkkkkk
      .wwwwwckkkkw
      .cwwwwwwccww
      ..cwwwwwwwc.
      ....ccccc...`,
  },
};
