/** The daily deals, from `npm run fair-deals`. A released list must never change. */
export const FAIR_DEALS = `
lfp9 3 k 4s j 33 8 3l 2p 6 3d 1n 7k 1u 2r k dy 3k 1f d 11 1j 2z 1 2n 1b 1u 49 w p a e 2a 1g 2p l 1a 2f 3s 3l
2 3s 48 t w 4o 2h 5l u f 9 35 1 m 6v 2p u 16 1f 54 2w 1c 22 5w 1 7 r a 1r 2r 4l 3h 8e 51 2 y 3f 1t 41 g u 32
1r 69 2j 5 3z 94 15 u 3d i 47 2n 3 1l 1w 3x 4 8 1i k 18 5j 1f 2c 29 l 2g 8s 3u k 1m 25 5c 2g 1h 2w 4f 7 3d g
2 1m 1a 61 2n x y 27 2r w 2j z 2l 29 1x 18 2k 1p 1q b 18 1f h 1r 6e 1v z 1k 3d 2 10 1z 24 w 8j b9 2c m 4q 4i
8t j 14 18 38 5s 3j d 2h 12 1d 1h 5u 1m 10 5c i n 1i 1a 1z c 9i 53 g 37 2y 3m b 1t 1i 3h 2t 82 d 5m h b 1h 53
8 4p 20 2k 2p al i 41 44 z 1d 1u 4j 4f a 2k 2 33 4l 3h 1p 35 k 4 z 39 n 7 w s 15 6k 88 8b 19 p 1o 4t v 1m 1y
gq 62 p 3r 4 1g 2q 2s 2t m m 2m 19 17 5r 7 e 5 3g 3 c 4h w 34 36 3z 10 5s 1f 4 6c 4q 3f 5w 2k 1s 1z 2g y 7j 94
1k 6 2i 17 12 3x 22 6 1u 5e 5p 2e 1r 7d f y 17 j 5b 47 6u 2 9 11 6e 5t 4q 86 2 1h 3 10 3u 1p 1f g 26 1g 3h s
4s e 3e 3m 4m u m 58 72 2v 3m 5f 23 1u e 4z 3f z 6y 3d 3m 5c 9 6w 3f 43 4n 1n a 1e t 6x i 2o 2 1r g 39 u t 2y
7 20 b 1q 5y w u e 6c 1o m i 7l 43 11 20 p 1h 7 23 3t 3 d 3l 34 e 4m 3 m f 3t 1j 1p 4j jh 4n h 1l 15 9a c f s
51 z w j 5x 3 45 4v 7 2h 51 c 56 4 t 3b 1z 7 o 1b 4h z 88 8w 1a 2c 7k 1i y 3u 1a 1r 3z 41 4 9t 2z 28 i v 14 1b
15 a b 11 1e 7 1v o 44 3d 9 2i 2q 7q 3 16 73 f 4s i 5z 2f 4 2w 2w 1p e 44 9r 3z 18 1w 6j 38 1w 62 2f i 1x 4m
1o 2b f g 1n fi 41 3j x 5 59 7 1n 8o 8y 28 f n 35 3z 1s 8 1y 50 p 2 8 1f av 1j 4s 18 2l 69 34 2i 3r 18 2z 10
c 1f 1b 7l 28 l 5t 22 2x 14 h 1q x 43 8q 1n 4f 4d l m 3g 27 4d 31 3q 2c q l 3a 51 4r 5m j 8 o 1u 2e 44 q 26 3m
15 16 5a 4a 6i 2k 19 95 f p 1o 6 t 3n 2 l 3a 1r 5w 1h 1v i 6e 25 49 1p x 13 e r 7p 1h 1r 26 1m p h 1h 1e r 7
t 8w s 4t 2j 1o 1h f 11 at h 1c 1y 9a k 8 1h 57 k 3c 1q l 3 v 1c g e 40 n a 4q 2e 37 g 13 1q 3f d 1b b 2q 6m
1p t 1x r 3m f e i 1b 2l d 4p 6v 1a 3g e 2 14 h 28 4x 46 1j 1g 1u 1t 39 k m 5 1d i 3h 4x 8 40 e t 1 21 3 57 18
2 56 1u 1d 13 2k 2q 2 1a 2w 1j 83 4 3v 2 a 1m d 1j 2u 2l 16 k 21 3v 6a 1p 4t 3d 1g 1e k 7z 35 3f 2q 34 53 t 7
u 8z 5y 9 92 c4 52 63 m 10 6 8j 9 60 5w 4e 54 t 1p 1 bl 2q 4d 5s 33 2f 24 4c 87 64 4y r l 7i g 3 7y u 3i 2e d
b 1e l cw 8 m 1l 14 t 4i 1n 3c 2l 1i 11 q 47 24 5 5i 1i 7e 2g ag i 3g 1u g 50 3n 1l bi f 19 18 7 3v 33 2g 51
2h q 9 80 h 18 2 37 q 8 13 3z 2u l 1o 1o i 3k 1e 3 6s 1 2x 2a 2i 4 2 6b 1j l 35 2i 2 22 4s 2f 10 48 1v 2r f 7h
b q 1 3h 2c n b7 45 1j 5r 5x o 2m 5v 43 1w 2a 2 2u 2j 2 k 1d 4j n 6 k 5t 1r 10 5a 2o 15 2f 4c 2j v d 1i 83 w
r u m p 5q u 8 6e m v p 1y i a 5e x 2k 2h 1f 2s 15 c a 5p 17 3z 5e 4r 14 i 1z 1a 1f 26 c1 3u 8n 10 18 2c 21 2b
2i 1x 49 1p 8 z 5n 23 1y 54 40 j b 1c 47 26 3w 4d w 26 8 3j 6 13 32 2i 3 w 33 1q 4 9 4u fk v 29 f 37 v 1d 1t
2b 4p 37 91 5j 4r 2b 18 t b 1q at 1w 2x 25 5a 97 17 29 5r 73 1a 2g 2d 38 14 7b 4a 11 19 1t 4p s g h 1a 1v h t
38 5v a 1j c p 51 l 2l f 19 8d 1k e 22 7y 49 3e l 2v 4u 7 2h 5s p 5l 1z 5a x 47 7z i 3o 7q 1e b 2n 2b 3v 2t y
1c 6x aa 66 1k 3q 4g 47 2 6g i 4q 19 1m 2z h 5u 3k 3z 1v 27 2r 5z y 3e 38 4r 2 5n s 20 5 19 16 1b h q z 1c 3
11 49 1k y 2t 4o 2e 3m 1h g 2h bt 2 z 1t 3n 1n 6y 7 64 d 6a 8 3m z z p 7 3g 2 2q q 3d 4h 3r ch 5i 2u f z 2b e
2 1u 2 1h 2z 37 3e 27 2 23 48 v 32 21 1l p 23 30 v 4 6r 6d t 52 3o 1b 2i 2v 2e 1m 6o n x r 2n 50 k d c 19 43
3s 12 2h 1h c 74 6l 2w 1u n 1z 61 r 3h g 2l 1p c3 d3 2 7 3f 3i 1b 4k 1y bu x d 5r 7 2k 33 63 x z ad 7 28 10 9
5o v 6q 76 47 1 p 5m 1p 5d 2 37 2b 1o 47 4q 1m 5d t 41 o 2r 1q 12 1x 2t e n 19 1g 1c 8 4l t 7h f 3l x 3 4j 1u
p o 20 1t 42 4s 24 3c 4t 4k 3z m 1v 1j 3j 1b 5h x 1 9c 16 55 1d 1 8h 2b x w 7b 7 1a a 3p 1 r 5i 1n 12 1o 27 6o
1c 4q ab 3n b 2e 2d kn 4 17 9r 4p q 3g j 6q 40 e 8 2 1n 3 1g 1q 2i 9f 3h 4e f 5d 6d 2z 21 3 w 7 1s 6f 36 b7 3p
5c p 5 8y 4 5 3f 3h 2b 4u o 5 1v 2y 2n 1v 35 2e 21 5b 14 1i 1x c f 2k 10 8j 10 4b x i p n 5k 7 a u 77 e e i 4q
1a 5f 1d 8d o 4w y 2t c 5 5y n 7n 52 1y 2n ac 1 1 m 2f y 1a 1c n 5h x 3i r 1n 3j 4 52 11 a k j 1d 34 5n c 21
1t 1i 4t 1b 57 5h 37 1k d 7p 3p 17 b 1w 4y s 16 3t 22 1x 55 39 2j 8 3s`;
