/** The daily deals, from `npm run fair-deals`. A released list must never change. */
export const FAIR_DEALS = `
lg1b 12s 3y j6 3do 13g 158 3b 4s m8 e5 2e 138 f9 138 3ko 1fd 22g d6 77 j2 16 1d0 nz 1y 6z rh s 11 e nz 1qo 327
9c cc 3 f0 31w 5f 1b3 22b 4u 44o 1s9 2uk 24l 7h rc a8 ss tr 4vi 3dp sy 3dl 7h 144 1e8 3i 1m9 1t3 1eb 2lp 2kg
2f 18i 1bz qv 3u nv 1ov 9t ss qd 1dd 1t 1tp ja 28z 1iw 1sm 1og o0 1yf 12i 10m rt bg 2wl 6j5 1oa 18d 17c 4h jx
2 244 136 j6 fu 2fb 3k7 wg 1y 1dp 3yt 17y 4lf p6 fb 1dd 1hk i5 5k 101 en zd u7 2vc vw 2pf vn 1fw 2ep tk gw 7j
3ay 1ao 5p 2ds 1sn i4 u5 38s s6 4z 1z5 w7 15c ty 13a 4x eu 1za lx 1mq 2u 18e 2x8 rg rz 2be 11m c3 s 9q 12n 5f0
22u 12b qc 113 vi s8 rp 66 6v tt 2ll 8j 32h 5f 13c 1x2 11n em 1va v9 1rc 17t dp 3uw 1u0 3t 9l o5 38e 7j 70 35
5v b 5iy 1zb 1u2 rw oc cb kw 1i2 p5 1pz qt xd 24l 2ht cv gk x 2cc hl f0 18b zo 1v6 4nc bv ea af 1x7 1dz g2 14p
4j9 cr ph ie l2 8z dx 4t 2bk 1v9 24z 15a 5pk vh sc 15t kz sc 1z d3 wh 1cd 2x 8a 72 b4 13b ka 1pm 14d 17s pf 3y7
4vu 1n 38d 35 12e ca 15b 93 4tm 1p1 1hx 2xy m1 db 20k 773 3pb lo r1 kb 9s 3fh em 2h6 10w 1w0 4t1 gx 4tu xk 5nk
a6 2xc 3d 12c km 1bh 1sj 39n 6r f2 hl sv ik 297 508 c1 kr 1ig 1at w9 iq 1mc 5o c6 fq 2s8 3a1 1id 177 1jd 25b
2m2 5dz 28t 2r 1hj 1s6 hl 9d 19j 189 36z 1a2 sw ha 3vj 6m qk a4 zp 1cz 25r 1u2 4c7 1xu 1sw 1bo 1ph 21s eg bx
68 2fd 111 3a 23u 1bs 3a 197 t 2ej 5co 1dx sy 1ld 33r 6h s4 ec 67 13f 17d m4 zf 11n 139 8v 36 26f 1is 443 4lz
us xs 2e9 1ka ah 1u0 26c sv 40 23i 2b g1 1lu a9 js ow 5z 1c 16x 14e kv rg 1jb 1xn zw 1ig ya 41 18y 2qp i8 1nk
1ke 114 7w ql fi 7kt qs 3lo 18n ga gs zc 168 187 1np 14e 1gg pd 12h 6k 1tx 2ao gg jn 1cg pr 2y 10j w kc nw 1cb
4l 1or 3e4 1tm 73 hy 291 7v 14q qr 99 1gy 1t6 qw jt ps 1am 3sq q1 15k k0 2fi de r 13v io 34v g7 23b 17p 4y xm
1h5 1kr 5k 50i 15f 4 2l 1zk 7r 3rq er 3do 9t hm 4oi ka 9 95 1r1 hb a4 3bk w0 3qj p0 ie 2e 95 fy 15y 2e 3dy 1g
2uh 4u 6b 2e 4xr 24h fu 4q 6v t6 gx ra 8v 4fc t8 40q zr 1u 1l1 58z 25o pb v3 177 e8 js i9 1ln 1fq kb e7 1jb 8y
237 98 sy t4 1je 24t em 1rn 2ac rh 111 134 6y hv 19u 2k9 429 5s 12h 1vn 46n dd 1z1 2lw pi 6m7 fd wq 3m 242 2kz
32v 15n 3di 1bm uv zj 11w o 1g7 5s 4u a5 1 vv 1bq 2r4 fy dd 1u0 1ed 10a 1ay 1fm z2 1g6 1ay w9 uc 87 t 5s 1vy
7z kh 33 7v q9 1hq ky 553 kn 37 359 8q 1d0 7u zz fb 1zp l4 ct 79 mm 138 y7 42 vl 3ce lw a2 1fb 1sn 1yd 1hw ov
162 ss 24j 2uk ny k8 1s9 12z 2g3 19y sm 36z 4ee 2a5 8p 1gc 25q 164 2t9 f8 ej ca xs 2nq cp 32i fj 4l 2ik my 5t
7xo 248 1bm 1ka 380 1hb cz wa 36n 1rq 1zg dm 1v2 ma ej 55 d4 3yu 36e um 1f0 r0 3z j8 33j qu t3 5o 4ga d4 ht ex
1ay dy 473 u1 1e8 rf 38s 1fg 1b lt bp 17f 12y zu 1d1 ls 2l jg 1co 98 1sl 17w 401 nb 1gw 1xz 2q9 23p 2f 144 fu
9n w3 db ap 1fj 81 dg 1y2 6t b3 27x 2ci 160 6b 33t 1cw tw 2th 20a 33c 1ag 7d i7 2ub ju 1vp 1h3 342 23d 2w8 157
1os 3pr 8r 1rj a kc 1tf dx 3v 19j 16h 31w 1h 2g z2 iu 82 3tz 28g 2kl 3h4 a4 9b ad wb 3u av 37y ay ka 4s5 2k4
13m 1x8 yo 6y a4 kq 12k 33k ey 10d zb 3y1 ha an 1ie fe 32i 2k7 mi 35 230 m7 o3 4ac 148 1qy ta lq 388 12w x7 yv
2q0 8d 4gd 79 2u4 61 2 1ld zr ny 4v 2xq 1ok ld 60 h6 2oo bl cr 1az 6p m2 jc 19m 79 be 41 12g 10q 1iv 3l 16k 28x
lm 1o o0 2kz 9n 75 4m 2ip 2iw nd n0 7m 60u u4 1k1 1v 5s 3pi 2by 9h lp xm 26e 3k 19x bz 39s qf 7o 17m 81 3fy 2gw
dq x4 1qv az 1ju ub hy 14s ho 13p sc 1zx 6b i8 2l8 k8 3m dv 1cu cr 15j 1po zu 1l0 13c 5a jw r8 a8 16 6b 10w ng
1su dr 1p9 3r 9j 4dp x ty 215 7v rf ji g9 qq 2l 179 ap se 3iz 3u 14g 1f8 7j 2zb h8 89 z1 2y 9k ha 1to 22d 2hv
2du x4 l3 d1 f 1gk 9d zc 1o5 26x 1hv 39b 310 eb bx e8 rz 8g q5 4f 11l os 14y 1i ek ra 1t7 20h 7n 9u 17q 1n6 s1
j6 3zy 3n yp 2wt v9 a 2rx xk 1py 3fe l6 15g 2ok bj 41h 23e 24h 4yu 4qa 2aj 27f 4k vy 4fw 34c b0 io 17s 155 39
4s 1xh 4vb 2r 1d5 tx 10f 17k s5 at 2e8 m3 11q cd 87 wo 3t 1b1 2uy z yg 38a 40p dr 2vk 4n dh em 21g qm 39y 1gq
jc 248 1a3 wv 4s cj gs jq i8 1h0 17c 1b1 1d0 4 dp 171 hp 12f 3 1fn a4 9f m1 3n jh 2ds 9p vw r6 144 3bi sr i vb
250 gq 3kg 9p 21f 2pu 29u 2ba ja 75 z 3t 1p4 204 30v 3c7 4fn sg dq 2vp 67 2gh 193 2d2 vb 6h 3gt ml bl sp in c4
3nb a7 db a6 5ev 3g1 ei vw 2sq fm cs 412 1yc 4kf 14a 1r t8 1co i1 ri 2u9 39 1uj nw 1v 1i2 1w5 bf sk 8o 1pu 1eu
3ww 2a5 or 3j lo d 281 rz 1d 1i1 hd 3xu 18t 2dj 1g5 56 12m 1ko l1 v1 ic 3cb 2u6 oq 70 1eh 1jw 3x 317 3 9d 14h
mp rd 1mh kr 21z ud ll 3oy fk 1v7 3ig 3n al 318 1a6 ge 1hh ag 1lu t 71 1j8 1yp ue if 1iq 2u x6 21v cv 7z 155
15l d7 389 1tm 1xn p 58k 31b 1k5 je 1ct 4e 9c 2h as zr 1yu 7h 1k5 5dv 1zb fv b89 1mn t5 g9 328 hp jy nf 1n8 wr
rh 4h fg 1zw p3 1cw yz 9t hc 1w4 3fg 1bf dm 5u 3ak 16p at 1wy en 1ie y7 uu df jh 1n6 7s 3dv 2b1 3oh 1t4 4r 4ac
la rk 4a r4 5m6 a9 17l a1 3v 1mw at 1qg i9 c4 2oh 1bk 42j 1yu 2kb kx k8 2x 1m 13g rh ky 1mk r zj 2ta 4g 6e9 14y
1ui 1va sr 1bb vz 56 3yy 2ov 257 er yk vb 2 12j kr 3a9 1rn bz 3ih f2 1pd 8y a2 3di 5n 17h 177 73 1nk 2ji 173
2nb 38s s1 6t tc ov uo iq ms 18w 3r 1av 7y 4b9 3mh 1x6 1r7 29g 1ed 9e zf 1yj qa 16g 1mg v0 5dd 3z 14u 25q 107
9l 2n j3 14r h9 5c 2px 2bl 1r dr 1uo n4 2e7 8v 1i3 8jh t4 1hk l7 bg 1xz 7ue 1ph 1x1 ff 1f2 hw 1kk 256 4i 1no
pl 35u e6 ii 2vf pa 2j1 2pb 44i 3w7 44 en r4 sp to 3p6 1fo 2t 6va 3 5fn 54 of 5be n9 19g rb fs 153 10l oo 10j
y3 4es zh vj u9 8lc 18a 18o 4d2 2a 1o m8 q6 sh 88 wq 2ad ly 1o3 33v 1ci kv`;
