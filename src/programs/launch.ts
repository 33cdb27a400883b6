/** What an address asks for: `?game=xvn&deal=617&machine=pc`, or a whole game after `#record=`. */
import { findChoice, quoted } from '../../emu/text.ts';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { DISPLAYS, type Display } from '../../emu/video/display.ts';
import { LAST_DEAL, parseDealNumber } from '../table/deal.ts';
import type { Collection } from '../collection/collection.ts';
import { findLanguage } from '../text/language-names.ts';
import { t, type Phrase } from '../text/phrase.ts';
import { LANGUAGES } from '../text/languages.ts';
import type { Settings } from './files.ts';

export interface Launch {
  readonly game?: string;
  readonly deal?: number | 'daily';
  /** As a record spells them. They are read when the game has been loaded. */
  readonly options?: string;
  /** A game to go on with, shown as its player saw it. It wins over `game` and `deal`. */
  readonly record?: string;
  /** The record is someone else's, so it is practice and opens in the replay. */
  readonly shared?: boolean;
  /** These override the stored settings, without changing them. */
  readonly settings?: Partial<Settings & { display: Display }>;
  /** What was wrong with the address. The rest of it still counts. */
  readonly problems?: readonly Phrase[];
}

/** Names may be in any case, and may follow the `&amp;` of a link that was copied from HTML. */
function queryOf(search: string, hash: string): URLSearchParams {
  // A browser takes the rest of `?deal=#617` for the fragment.
  const whole = /[?&;]deal=$/i.test(search) && /^#\d/.test(hash) ? search + hash : search;
  const pairs = [...new URLSearchParams(whole.replaceAll('&amp;', '&'))];
  return new URLSearchParams(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** `search` and `hash` are as in a URL. Unknown parameters are ignored, since mailers and hosts add their own. */
export function readAddress(collection: Collection, { search, hash }: { search: string; hash: string }): Launch {
  const query = queryOf(search, hash);
  const problems: Phrase[] = [];
  const valueOf = (name: string): string | undefined => query.get(name)?.trim().toLowerCase() || undefined;
  const complain = (name: string, advice: Phrase): undefined => {
    problems.push(
      t('The address has {given}. {advice}', { given: `${name}=${quoted(query.get(name) ?? '')}`, advice }),
    );
  };
  const oneOf = <Value extends string>(
    name: string,
    values: readonly Value[],
    find = (text: string) => findChoice(text, values),
  ): Value | undefined => {
    const text = valueOf(name);
    const list = values.join(', ');
    return text ? (find(text) ?? complain(name, t('Use one of: {list}.', { list }))) : undefined;
  };
  const readDeal = (text: string): Launch['deal'] => {
    if (!valueOf('game')) return complain('deal', t('It needs a game as well.'));
    if (text === 'daily') return text;
    return parseDealNumber(text) ?? complain('deal', t('Use a number from 1 to {last}.', { last: LAST_DEAL }));
  };

  const game = oneOf(
    'game',
    collection.playable.map(({ id }) => id),
    (text) => collection.find(text)?.id,
  );
  const options = valueOf('options');
  if (options && !valueOf('game')) complain('options', t('It needs a game as well.'));
  const dealText = valueOf('deal');
  const deal = dealText === undefined ? undefined : readDeal(dealText);
  const given = {
    machine: oneOf('machine', MODEL_IDS),
    display: oneOf('display', DISPLAYS),
    language: oneOf('language', LANGUAGES, findLanguage),
  };
  const settings = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const record = new URLSearchParams(hash.replace(/^#/, '')).get('record') ?? undefined;
  return { game, deal, options, record, shared: record !== undefined, settings, problems };
}
