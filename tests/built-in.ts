// The shells, given our own games.
import { gameOfRequest, perform as performWith, type Request, type Task } from '../src/engine/tasks.ts';
import { BUILT_IN } from '../src/games/built-in.ts';
import { GAME_IDS } from '../src/games/rulebook.ts';
import * as headless from '../src/programs/headless.ts';
import type { Host } from '../src/programs/host.ts';
import { readAddress as readAddressIn, type Launch } from '../src/programs/launch.ts';
import { catalogueOf } from '../src/scripting/catalogue.ts';
import { shippedDeals, unpackDeals } from '../src/table/daily.ts';

export const CATALOGUE = catalogueOf(BUILT_IN);
export const IMMEDIATE_SOLVERS = headless.immediateSolvers(BUILT_IN);
export const gameOf = (id: string) => BUILT_IN.game(id);
/** The card games. */
export const GAMES = GAME_IDS.map(gameOf);

export const headlessHost = (changes?: Partial<Host>) =>
  headless.headlessHost(changes?.collection ?? BUILT_IN, changes);

export const startHeadless = (launch?: Launch, options?: headless.HeadlessOptions) =>
  headless.startHeadless(options?.host?.collection ?? BUILT_IN, launch, options);

export const readAddress = (address: Parameters<typeof readAddressIn>[1]) => readAddressIn(BUILT_IN, address);

export const perform = <Name extends Task>(task: Name, request: Request<Name>) =>
  performWith(BUILT_IN.part(gameOfRequest(request), 'engine'), task, request);

export const shippedFairDeals = ({ id }: { id: string }) => unpackDeals(shippedDeals(gameOf(id))!);
