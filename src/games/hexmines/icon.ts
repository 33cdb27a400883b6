import type { Icon } from 'lowrez-patience/toolkit';

export const ICON: Icon = {
  colour: `
      ...........kkk..........
      .........kkwwwkk........
      .......kkwwyyywwkk......
      .....kkwwyyyyyyywwkk....
      ...kkwwyyyyyryyyyywwkk..
      .kkwwyyyyyyykyyyyyyywwkk
      .kwyyyyryykkkkkyyryyyywk
      .kwyyyyykkkkkkkkkyyyyyok
      .kwyyyyykkwwkkkkkyyyyyok
      .kwyyyykkwwwkkkkkkyyyyok
      .kwyyyykkwwkkkkkkkyyyyok
      .kwyyrkkkkkkkkkkkkkryyok
      .kwyyyykkkkkkkkkdkyyyyok
      .kwyyyykkkkkkkkkdkyyyyok
      .kwyyyyykkkkkkddkyyyyyok
      .kwyyyyykkkkddkkkyyyyyok
      .koyyyyryykkkkkyyryyyyok
      .koooyyyyyyykyyyyyyyoook
      .kkooooyyyyyryyyyyooookk
      ...kkooooyyyyyyyooookk..
      .....kkooooyyyooookk....
      .......kkoooooookk......
      .........kkoookk........
      ...........kkk..........
    `,
  fourColour: `
      ...........kkk..........
      .........kkwwwkk........
      .......kkwwcccwwkk......
      .....kkwwcccccccwwkk....
      ...kkwwcccccrcccccwwkk..
      .kkwwccccccckcccccccwwkk
      .kwccccrcckkkkkccrccccwk
      .kwccccckkkkkkkkkcccccrk
      .kwccccckkwwkkkkkcccccrk
      .kwcccckkwwwkkkkkkccccrk
      .kwcccckkwwkkkkkkkccccrk
      .kwccrkkkkkkkkkkkkkrccrk
      .kwcccckkkkkkkkkckccccrk
      .kwcccckkkkkkkkkckccccrk
      .kwccccckkkkkkcckcccccrk
      .kwccccckkkkcckkkcccccrk
      .krccccrcckkkkkccrccccrk
      .krrrccccccckcccccccrrrk
      .kkrrrrcccccrcccccrrrrkk
      ...kkrrrrcccccccrrrrkk..
      .....kkrrrrcccrrrrkk....
      .......kkrrrrrrrkk......
      .........kkrrrkk........
      ...........kkk..........
    `,
};
