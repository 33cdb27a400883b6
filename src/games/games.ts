/** One line for each folder. This list is for hosts that load everything at once; the page finds the folders itself. */
export * as auldlangsyne from './auldlangsyne/index.ts';
export * as hexmines from './hexmines/index.ts';
export * as mariant from './mariant/index.ts';
export * as molecule from './molecule/index.ts';
export * as montecarlo from './montecarlo/index.ts';
export * as poker from './poker/index.ts';
export * as pyramid from './pyramid/index.ts';
export * as pyramidBeginner from './pyramid-beginner/index.ts';
export * as solitree from './solitree/index.ts';
export * as spider from './spider/index.ts';
export * as spider1 from './spider-1/index.ts';
export * as spider2 from './spider-2/index.ts';
export * as spiders from './spiders/index.ts';
export * as variations from './variations/index.ts';
export * as xvn from './xvn/index.ts';
