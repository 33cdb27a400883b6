/**
 * The pictures in the High Scores Gallery. Most drawings are the left half of something symmetrical. A digit is a paint
 * that is lit in that half and shaded in the other: 1 skin, 2 gold, 3 white, 4 red and 5 steel.
 */

export const KING = `
....................kk
...................kwy
..........kk...kk..ky2
.........kwlk.kwlk.kk2
.........kl2kkkl2kk4k2
..........k2k44k2k44k2
..........k22k4k22kk22
..........k222k2222k22
..........k22222222222
..........kc2ab22r42wa
..........kc2bb224m2ab
..........kocccccccccc
.........k3kkkkkkkkkkk
........k33lkccccccccc
........k3l3kc11111111
.......k33l3k11sssssss
.......k3l33k13333ssss
.......k33l3k3llll3sss
......k33l33k1ckkkc1ss
......k3l33lk11wbk11cs
......k33l33k111cc11cs
......k3l33lk1111111cs
......k33l3lkc11111css
......k3l33l3kc111ocss
.......k3l3l3kc1333koc
.......k33l3k333333333
......kkk3lk3333l33lll
....kk33kkk33lll3kkmmm
..kk33333k3l33333l3c44
.k333k333k33l3333333ll
k3333k3333k3l33l333333
33333d3333k33l33l33l33
3k33333k333k3l33l33l33
3k33333k3333k3l33l3l33
3d33333d33333kl33l33l3
333k3333333k33kk3l33l3
kk3k3333333k3333kk3l33
44kkk333k33d33333kkk33
4444mkk3k333333k3k22kk
44m444mkkk33333k3kc2ob
44m4444m4mkkk33d3koc2b
4m44444m444mk3333kbok2
4m4444m4444mk3333kbk2w
4m4444m4444mk3k33kbk2r
m44444m444m4k3k33kbkc2
m4444m4444m4k3d33kbbkc`;

export const QUEEN = `
..............k
..........k..kw
.........kwk.k2
........kk2kk22
......kkok2222r
.....koooko2c2c
....koccookkkkk
...koc2cocccoco
...kocco2cco1co
...kcoocco1111s
..koccoco11ssss
..kc2coo1ooosss
..kccoco1111sss
..koccoo1kkkk1s
..kcocco1wbk11s
..koc2co11111ss
..kocco1111sscs
...kcoo11111scs
...kocok111ssoc
..kocowk1111sss
..kc2oyk111s4rr
..koccokk111s44
..kcocokok111ss
...kocooookk111
...kc2cook1ckkk
...koccook11ccc
....kcokk1111cc
...kkkk111w1111
.kk33k11111w1w1
k33l3k111ssssyw
3l3k33k11sssskr
bk3l3l3k11sssss
abbkk3l3kk11sss
aabbbk33l3kkkkk
baabbbkk33l33l3
baabbkbbkk2c2c2
bbabbkbaabbbk2a
bbabbkbaabbbbk2`;

export const CAVALIER = `
..........kkkkk
........kkddddd
.......kdddkkkk
.......kddkkkkk
.......kdkkkkkk
.......k444442y
kkkkkkkkkkkkkkk
kddkkkkkddddddd
.kkdddddkkkkkkk
...kkkkkooooooo
...kmomoccccccc
..kmoomo1111111
..komomo1mmm1ss
..kmoomo11111ss
..komoom1kkk1ss
..kmoomo1wok1cs
.kmomoom11111cs
.komoomo1111scs
.kmoomom111scss
.komoomom1111oc
.kmomoommm1mmmm
.kmoomomk1mm1ss
..kmoomok1111c4
..komomkkk111ss
...kmkk33kk11sm
...kk33333lkk1m
.kk3333l333llkm
k333l333333l3lk
33l333l33l333lk
k3333333333l33k
4k3k33k33k333k2
44k4kk4kk4k3kk2
4m44m44m444k4kc
4m4y4m4y44m44k2
m44y4m4y44m44kc
m44c4m4c44m44k2`;

export const KNIGHT = `
.................kkkkk
...............kk44r4r
..............k4r44r44
.............k44r4r44r
.............k4k44k44k
............kk.kkk.kk2
...........kyk.kyk.kyy
..........kk2yk222k222
..........k22222222222
..........ko2ee2o4r2oc
.........kkkkkkkkkkkkk
.........k55wl555555w2
.........k55wl555555l2
.........k5wl5555555l2
.........k5wl5555555l2
.........k222222222222
.........kokkkkkkkkkk2
.........kokkkkkwckkk2
.........k22222222222y
.........kd5wl555555o2
.........kd5wl555555o2
.........kd5wl5k5k55o2
.........kd5wl555555o2
.........kd5wl5k5k55o2
.........kd55l555555o2
..........kd5l5k5k55o2
..........kd55555555o2
...........kkdd55555o2
......kkkkkkdkkkdd55o2
....kk5wwl5kkdldkkkkko
..kk5wwl5555kkdldldldl
.k55wl555555dkkkldldld
k55wl555555d2k44kkkkkk
k5wl55555dd2k444444444
k22222222222k44444444y
kkkkkkkkkkkkk4444444yy
k5wl55555dk4k4444444yy
5wl55555ddk4k444yy44yy
2222222222k4k44yyyy44y
kkkkkkkkkkk4k44y44yy4y
5wl5555dkk44k44444yyyy
5wl5555dkk44k444444o2y
2222222kk444k44444yy4y
kkkkkkkkk444k4444yy44y`;

export const EAGLE = `
....kkk.....
..rrkwkk....
....kkkkk...
k....r.kkk..
kk.k....kkkk
kkkkk....kkk
.kkkkkk..kkk
kkkkkkkkkkkk
.kkkkkkkkkkk
kk.kkkkkkkkk
k.kk.kk.kkkk
..k.kk.k.kkk
....k..k.kkk
.......kkkkk
.....kkkk.kk
...rrrk...kk
..r.rr...kkk
....r..kk.kk
......kk.kkk
........kk.k`;

export const TOWER = `
......3.3.3
......33333
.......3333
.......333k
3.3.3..333k
33333..3333
.333...3333
.3k3.3.3l33
.3k33333333
.333l333l33
.3333333333
.3l333l333k
.33333333kk
.333l333kyk
.3333333kky
.3l333l3kyk
33333333kky
33333333kyk`;

/** The crest on the best frame. */
export const CREST = `
...........kk2w
.......kk.k2c2y
......k22kk2o2y
..kk.k2wc2kc2cy
.k22kk2ok2ok2oy
k2wc22c22c22c2r
.kocooccoccoc24
..kkkkkkkkkkkoc`;

export const SCONCE = `
..w......w
.wyw....wy
.yry....yr
..k......k
.k3k....k3
.k3k....k3
.k3k....k3
k222k..k22
.kck....kc
.k2k...k22
.kc2k.k2wy
..kc2kk2cr
...kc222cc
....kkkoc2
.......kc2
........kc
.........k`;

export const LAUREL = `
....k............................
...k2k...........................
...k22k..kk......................
kk.kc2k.k2k......................
k2kkoc2k22k......................
k222kok22ck......................
.kc22ko2ck..kk...................
..kcckokk..k2k...................
.kkkkkok..k22k...................
k2222kkokk22ck..kk...............
.kc222kko22ck..k2k...............
..kccc2kockk..k22k...............
...kkkkkkokk.k22ck...............
....k2222kookk2ck................
.....kc222kkoockkk...............
......kccc22kkooook..............
.......kkkkkk222kkk..............
.........kc222cck................
..........kkkkkk.................`;

/** These three are whole. */
export const SHIP = `
......kr.....
..k...k......
..k..www..k..
.www.wwl.wwl.
.wwl..k..wll.
..k.wwwwl.k..
wwwlwwwllwwl.
wwll.wll.wll.
..k...k...k.k
oookkkkkkkoo.
.oooooooooo..
..kkkkkkkk...`;

export const DRAGON = `
.........r..r.........
.rr.....rr.rrr........
rkrr...rrrrrrrr.....r.
rrrr...rrrrrr.r.....rr
y..rr..rrrr.r.......r.
yy.rrr.rrr.........rr.
y...rrrrrrrrrr...rrr..
....ryrrrrrrrrrrrr....
.....ryyyyrrrrr.......
.....r..r...r.r.......
....rr.rr..rrrr.......`;

export const FIR = `..k.. ..g.. .kgk. .ggk. kgggk .ggk. ggggk ..o..`;

export const BRACKET = `
klllll
kddddd
.kdkdk
..kool
..kooo
...koo
.kdlll
.kdddd
...koo
...koo
....ko
....kk`;

/** Two flames, drawn whole, which take turns. */
export const FLAMES = [
  `...r..... ...rr.... ..rrr..r. ..ryrr... .rryyr... .ryyyrr.. rryyyyrr. ryywyyyr. ryywwyyr. rywwwwyr. .rywwyr..`,
  `.....r... ....rr... .r..rrr.. ...rryr.. ..rryyrr. ..ryyyyr. .rryyyyrr .ryyywyyr .ryywwyyr .rywwwwyr ..rywwyr.`,
];

/** Profiles that face right, as the corners of polygons in a square of 48. The first is black, and the rest have paints. */
const FACE =
  '30,16 31,21 30,23 34,28 31,29 32,31 30,32 31,33 30,34 31,37 29,39 25,39 25,42 33,48 8,48 16,40 16,35 13,28 13,16';
export const CAMEOS: readonly (readonly string[])[] = [
  [
    FACE,
    'k 13,3 30,3 29,15 36,14 35,17 9,18 7,15 14,15',
    'r 14,12 29,12 29,14 14,14',
    'w 17,38 24,41 24,43 16,40',
    'r 25,42 29,40 29,46',
    'c 16,5 17,5 17,10 16,10',
    'w 26,22 28,22',
  ],
  [
    FACE,
    'k 12,14 16,8 24,7 30,11 32,19 27,20 22,34 14,36 9,31 9,21',
    'r 10,22 29,12 31,15 10,25',
    'r 13,20 6,12 3,3 10,6 15,16',
    'w 17,41 21,44 26,44',
    'w 26,23 28,23',
    'w 21,30 21,33',
  ],
  [
    FACE,
    'k 10,20 11,12 18,8 27,8 32,13 39,18 30,18',
    'c 11,18 30,15 30,16 11,19',
    'r 16,37 25,40 26,43 14,41',
    'r 15,39 3,36 6,41 2,45 14,42',
    'w 26,22 28,22',
  ],
];
