/** The daily deals, from `npm run fair-deals`. A released list must never change. */
export const FAIR_DEALS = `
lflw e 3 a 8 5 1 3 k a m 5 x 7 6 b 1 5 9 2 e b 1 i 19 1m 5 5 2 7 5 a 3 8 1 5 a j 6 1 7 a 1 c c 8 b l 4 i 2 5
4 c k m 9 g 1 3 1 e n 9 h j 9 3 f h 6 2 13 3 d i 2 1 5 9 a e 3 d 1 c 4 1 4 2 1 5 7 n m 9 3 5 4 8 9 3 h 1 16 9
2 1 7 i 4 a 7 q l e 1 b 1 r b 3 o 2 1a 2 m d 4 3 b b a 8 d r 2 1 l 2 2 10 4 t 13 8 k 6 3 b 7 1d 5 k 9 b 7 d m
6 2 7 c 1 3 9 2 5 9 e b 19 2 5 b 3 1 c h k r 3 1n 15 8 10 3 v 4 2 6 2 1 5 9 m 5 4 2 u 3 9 9 11 1 5 8 7 1 g 1
o 1 b f b 1 r 6 1 9 h 1 3 6 1 2 7 o l 3 2 1e 7 t 9 b 5 8 8 5 5 8 1 o 9 c d e 3 o 7 1w b 3 6 1 a z 7 k 1 9 1d
d h b 9 5 f a h d 8 f b 2 c i 4 a t 3 5 9 5 b d 1 3 d 6 9 6 l 1b 8 7 k 5 4 3 g y 7 6 4 11 6 n 9 v 7 j 2 o e 3
g s c 3 8 p 4 c a q q h 4 k 5 e c 2 7 6 4 2 8 4 e h a 5 h 4 k 8 a 4 12 z 6 2 1b 2 k 6 3 1 2 b 9 j 2 9 f d k g
12 8 r m 3 7 5 2 r 1 8 c 8 7 g 2 2 b 4 5 c e 8 2 5 c 6 6 2 7 9 r 2 4 q 15 7 b 4 6 7 5 a m 7 f a 1l 5 8 9 8 2
15 d 1 w 9 7 5 e d 9 9 1i 9 5 b 2 8 1 e 5 4 3 2 d 3 e k 4 4 a i a p 4 6 1 o 7 c t l 3 2 1 k h 1 1n t a 6 u 6
18 j 1 3 s t h e 5 3 9 j x f 5 5 11 4 c 8 7 k m r e u q 9 2 7 b 6 2 8 d 3 4 8 6 s 8 c 4 5 v 1 10 o z 1 9 g 5
5 3 e h c e 3 f 9 6 1a 4 8 1 1 h l s 6 2 4 7 5 4 2 l 11 3 7 6 b 6 1 e 3 10 1 3 10 o k 7 1 3 1 l 5 g c 1 v 6 3
3 7 4 w v 5 1c h 2 r 3 5 17 4 3 k 2 8 6 b 8 a 1 8 q 1a 4 q s 4 1 o 4 6 5 2 q 2 c 2 9 7 a a 4 2 f 7 2 11 n 4 15
4 2 3 1 c y z 5 y 9 a 7 2 d 3 6 8 2 h e 3 1j c b 5 3 a a 5 b c p d 1f 6 5 4 8 1 1 c 6 8 g 3 4 v 1 e 8 2 2 u 5
v 1 1 1 k r 9 j a n 7 3 q 6 8 a k 1 h 5 a b e d 2 6 a w c e i j 1 m 5 10 i d e f i a i 8 z 3 1k 6 h v w k 1b
4 1t 6 2 g 8 3 d a 2 a 1 g 6 7 g 4 9 1 4 1 e 8 8 3 o 5 d l w a b 9 6 c 5 i 9 h g 4 6 3 3 1g 4 8 8 4 8 d 2 g 16
7 5 a d y o a 8 2 4 a 7 3 j 5 l 1m 3 1 5 h 6 2 a 7 7 2 a a a 1 4 5 9 4 p 2 6 a b p 9 m 6 g d 5 3 b 6 s 3 s u
2 2 2 4 c r y e e 5 d p 3 6 1 5 3 4 3 4 3 1 1 m j 7 5 1a 2 c 8 q 4 9 b 2 4 2 g k 6 1 1 3 a d j 5 a 4 c 4 7 14
5 7 a 1y f l 7 1 5 4 k p 3 6 b 2 2 14 1 9 4 i d 6 5 8 e 4 s 7 5 8 k 9 8 a 1 6 g 5 2 1k o 8 12 3 9 n 5 p f 5 c
8 3 1 9 g b m 1 f 8 h j d 3 f o a g a d n f 2 e 4 3 2 8 4 7 d p 2 1 2 2 4 3 8 8 b 8 8 1 d c 8 r 3 4 o l 6 i 4
v j 2 2 6 d c 4 2 1c d 2 j b c 6 3 e 9 q d 3 9 a 5 b 5 1 s u d 5 7 2 m c 2 6 8 c 10 7 o 1 9 a 3 9 9 c 8 1j 1
a 2 g 5 2 d e s 6 3 4 4 g 1 j 7 s 5 a 8 d 2 2 9 2 p b 5 r 4 23 b g f 29 5 4 7 i 7 i z 5 1 4 l e 7 8 t o 3 6 i
e b 2 h 5 7 m 2 i a 5 a 3 k h l 2 5 4 j 9 5 l 7 g d 1 3 9 8 w 1 4 1 3 u 16 6 i m s a 4 5 3 g 7 7 6 7 n 7 9 m
b l 9 6 8 6 m o 8 b 3 7 1a j 6 5 1f s 4 5 9 a a 6 9 8 6 o 6 r 6 n i s r 3 b i 1 1 4 a 5 2 3 p e o d j 9 l a 7
3 x v 5 1 2 z 9 5 2 1 6 2 7 7 2 4 2 7 1 2 7 9 w d k e 7 k t 3 2 3 4 h 4 9 a l 8 1 a r 7 1e 6 2 2 5 7 b 6 n f
y 9 i 1f 5 c q 7 l a b a o 2 6 9 1 3 2 7 4 6 m e 2 y 1 5 3 3 1 d 16 5 1 d 9 5 1 8 p c 8 1 9 2 d w 9 b a f 3 a
c w 4 n 7 1 e h 7 2 c d 6 b 9 a 8 m 1 1 1i 2 m 2 c 3 a 5 4 4 m q p 3 h g c j q h g v 4 k o a c 5 5 v 3 1 7 1k
9 c 5 1 3 1d n n f u f a 4 19 k 8 9 1 6 e b 1 r b 7 1 4 9 4 3 e c 3 5 y 2 8 6 4 a 5 n 9 3 1 c 1 b 7 m 2 6 4 k
1 9 a c j 7 f 3 5 13 7 e a c l a`;
