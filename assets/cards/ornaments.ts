export const ACE_OF_SPADES = `
  ..........k..........
  .........kkk.........
  ........kkkkk........
  .......kkkwkkk.......
  .....kkkkwkwkkkk.....
  ....kkkwwkkkwwkkk....
  ...kkkwkkkykkkwkkk...
  ..kkkwkkkyyykkkwkkk..
  .kkkwkkkkyyykkkkwkkk.
  .kkwkkyykkykkyykkwkk.
  kkkwkkykykykykykkwkkk
  kkkwkkkkrrrrrkkkkwkkk
  kkkwkkkyykykyykkkwkkk
  kkkkwwkkkkkkkkkwwkkkk
  .kkkkkkkk.k.kkkkkkkk.
  ..kkkkkk..k..kkkkkk..
  ....kk...kkk...kk....
  ........kkkkk........
  ......kkkkkkkkk......
  rr.................rr
  .rrrrr.........rrrrr.
  rrrrrrrrrrrrrrrrrrrrr
  ....rrrrrrrrrrrrr....`;

export const FOUR_COLOUR_ACE_OF_SPADES = `
  ..........k..........
  .........kkk.........
  ........kkkkk........
  .......kkkwkkk.......
  .....kkkkwkwkkkk.....
  ....kkkwwkkkwwkkk....
  ...kkkwkkkckkkwkkk...
  ..kkkwkkkccckkkwkkk..
  .kkkwkkkkccckkkkwkkk.
  .kkwkkcckkckkcckkwkk.
  kkkwkkckckckckckkwkkk
  kkkwkkkkwwwwwkkkkwkkk
  kkkwkkkcckckcckkkwkkk
  kkkkwwkkkkkkkkkwwkkkk
  .kkkkkkkk.k.kkkkkkkk.
  ..kkkkkk..k..kkkkkk..
  ....kk...kkk...kk....
  ........kkkkk........
  ......kkkkkkkkk......
  rr.................rr
  .rrrrr.........rrrrr.
  rrrrrrrrrrrrrrrrrrrrr
  ....rrrrrrrrrrrrr....`;

/** The parapet that a court stands behind on a large card. Its `#` takes the suit's colour. */
export const PARAPET = `
  kkkkkkkkkkkkkkkkkkkkkkkkkkkk
  yyyyyyyyyyyyyyyyyyyyyyyyyyyy
  ####yy####yy####yy####yy####
  y##y##y##y##y##y##y##y##y##y
  #yy####yy####yy####yy####yy#
  y##y##y##y##y##y##y##y##y##y
  ####yy####yy####yy####yy####
  yyyyyyyyyyyyyyyyyyyyyyyyyyyy`;

export const FOUR_COLOUR_PARAPET = `
  kkkkkkkkkkkkkkkkkkkkkkkkkkkk
  wwwwwwwwwwwwwwwwwwwwwwwwwwww
  ####ww####ww####ww####ww####
  w##w##w##w##w##w##w##w##w##w
  #ww####ww####ww####ww####ww#
  w##w##w##w##w##w##w##w##w##w
  ####ww####ww####ww####ww####
  wwwwwwwwwwwwwwwwwwwwwwwwwwww`;
