import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardCode } from '../../../src/cards/card.ts';
import { dealCards } from '../../../src/cards/deal.ts';
import { readRecord } from '../../../src/games/rulebook.ts';
import { readAddress } from '../../built-in.ts';
import { dealLink, gameLink } from '../../../src/table/link.ts';
import { makeRecord, RECORD_LIMIT_BYTES } from '../../../src/table/record.ts';
import { parseDiskExport } from '../../../src/table/storage/disk-export.ts';
import { InputError } from '../../../src/text/input-error.ts';
import { dataFile, sampleRecord } from '../samples.ts';

const PLAIN = 'version: 1\ngame: pyramid\ndeal: 1\nmoves: AS-QH 3C-TS stock undo\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const CARDS = dealCards(1, 1).map(cardCode);

describe('reading is forgiving', () => {
  test.each([
    ['any letter case', 'GAME: Pyramid\nDeal: 1\nMOVES: as-qh 3c-ts STOCK Undo'],
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['CR alone', PLAIN.replaceAll('\n', '\r')],
    ['a byte-order mark', Buffer.from(`\uFEFF${PLAIN}`)],
    ['UTF-16 from Notepad', utf16(`\uFEFF${PLAIN}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${PLAIN}`).swap16()],
    ['one line', PLAIN.replaceAll('\n', ' ')],
    ['one line with nothing for its breaks', PLAIN.replaceAll('\n', '')],
    ['one line with semicolons', 'Game : Pyramide; Deal : #1; Moves : AS-QH; 3C-TS; stock; undo # fun'],
    ['lines wrapped anew', 'moves: AS-QH 3C-TS\nstock undo game: pyramid\ndeal: 1 version: 1'],
    ['quotation marks', 'version: 1.0\ngame: “Pyramid”\ndeal: "ms1"\nmoves: AS-QH 3C-TS stock undo'],
    ['a hash before the deal', PLAIN.replace('deal: 1', 'deal: #1 # not deal: #2')],
    ['a Windows-1252 comment', Buffer.from(`# Zoé\n${PLAIN}`, 'latin1')],
    [
      'blank lines, spaces and comments',
      '\n # a: b\n game :  pyramid # c\n\n\tdeal:1\nmoves:\n\n AS - QH\u00a0 3C-TS #x\nstock undo',
    ],
    ['commas', 'game: pyramid\ndeal: 1\nmoves: AS-QH,3C-TS, stock ,undo,'],
    ['10 and suit symbols', 'game: pyramid\ndeal: 1\nmoves: A♠-Q♥ 3♧-10♠\uFE0F stock undo'],
    [
      'a pair in either order, with a dash from a word processor',
      'game: pyramid\ndeal: 1\nmoves: QH–AS TS-3C stock undo',
    ],
    ['fields in any order', 'moves: AS-QH 3C-TS stock undo\ndeal: 001\ngame: pyramid'],
  ])('%s', (_, source) => {
    expect(makeRecord(readRecord(source))).toBe(PLAIN);
  });

  test('cards may replace the deal, over several lines', () => {
    const table = readRecord(`game: pyramid\ncards: ${CARDS.slice(0, 9).join(', ')}\n${CARDS.slice(9).join(' ')}`);
    expect(table.deal).toEqual(dealCards(1, 1));
  });

  test('a group of one is a single move', () => {
    expect(readRecord('game: xvn\ndeal: 1\nmoves: B-DOWN*1').log).toEqual(['b-down']);
  });

  test('a lost game can be undone, and so can giving up', () => {
    expect(readRecord(`${sampleRecord('xvn-blocked')}\nundo`).status).toBe('playing');
    expect(readRecord(`${PLAIN} resign`).status).toBe('lost');
    expect(readRecord(`${PLAIN} resign undo`).line).toEqual(['AS-QH', '3C-TS']);
  });
});

test.each([
  ['', 'no "game:" line'],
  ['game: pyramid', 'no "deal:" or "cards:" line'],
  ['game: klondike\ndeal: 1', 'Line 1: "klondike" is not a game. Use poker,'],
  ['game: xvn\n\ndeal: 0', 'Line 3: a deal is a whole number from 1 to 2147483647, not "0"'],
  ['game: xvn\ndeal: 2147483648', 'Line 2: a deal is a whole number'],
  ['game: xvn\ndeal: 1 2', 'not "1 2"'],
  ['game: xvn\ndeal: 1e3', 'not "1e3"'],
  ['version: 2\nnovelty: yes', 'Line 1: this release reads records of version 1, not "2"'],
  ['version: 2 novelty: yes', 'Line 1: this release reads records of version 1, not "2"'],
  ['version: 1 game: xvn player: me deal: 1', 'Line 1: "player" is not a field'],
  ['endgame: xvn', 'Line 1: "endgame" is not a field'],
  ['game: xvn\ndeal: # to come', 'Line 2: "deal" needs its value on the same line'],
  ['# mine version: 1 game: xvn deal: 1', 'Line 1: the fields after "#" are part of a comment'],
  ['game: xvn deal: 1 # mine moves: b-down', 'Line 1: the fields after "#" are part of a comment'],
  [utf16(PLAIN), 'Line 1: this is UTF-16 without a byte-order mark'],
  [utf16(PLAIN).swap16(), 'Line 1: this is UTF-16 without a byte-order mark'],
  [Buffer.from(PLAIN.replace('-', '\x96'), 'latin1'), 'Line 4: a character here is not UTF-8. Save the file as UTF-8'],
  ['game: xvn\nplayer: me', 'Line 2: "player" is not a field'],
  ['game xvn', 'Line 1: "game xvn" is not a field. Write a name, a colon'],
  ['game: xvn\ndeal: 1\ndeal: 2', 'Line 3: "deal" is given twice'],
  [`game: poker\ndeal: 1\ncards: ${CARDS.join(' ')}`, 'Line 3: give "deal" or "cards", not both'],
  [`game: poker\ncards: ${CARDS.slice(1).join(' ')}`, 'needs 52 cards, not 51. The first one missing is JD'],
  ['game: poker\ncards: AS\n AS', 'Line 3: there is one AS too many'],
  ['game: poker\ncards: AS 1S', '"1S" is not a card'],
  ['game: poker\ndeal: 1\nmoves: a1\n f6', 'Line 4: move 2, "f6", is not a move of poker'],
  ['game: pyramid\ndeal: 1\nmoves: stock 3C-4C', 'Line 3: move 2, "3C-4C", is illegal. 3♣ and 4♣ make 7, not 13.'],
  ['game: pyramid\ndeal: 1\nmoves: undo', 'move 1, "undo", is illegal. There is no move to undo.'],
  [`${sampleRecord('solitree-won')} stock`, 'is illegal. The game is over.'],
  ['game: \u001b[2Jx\ndeal: 1', '"?[2Jx" is not a game'],
  ['#'.repeat(RECORD_LIMIT_BYTES + 1), '1 MB at most'],
])('bad record %# gets the line and the cause', (source, message) => {
  expect(() => readRecord(source)).toThrow(message);
});

describe('links', () => {
  const follow = (link: string) => readAddress(new URL(link, 'https://example.org/games/'));

  test('a link carries a whole game', () => {
    const table = readRecord(sampleRecord('xvn-won'));
    expect(gameLink(table)).toMatch(/^#record=[\w%+*.-]+$/);
    expect(readRecord(follow(gameLink(table)).record!).log).toEqual(table.log);
  });

  test('a link carries a deal, numbered or not', () => {
    const { rules } = readRecord(PLAIN);
    expect(follow(dealLink({ rules, deal: 617 }))).toMatchObject({ game: 'pyramid', deal: 617, problems: [] });
    expect(readRecord(follow(dealLink({ rules, deal: dealCards(2, 1) })).record!).cards).toEqual(dealCards(2, 1));
  });

  test.each([
    '?game=Monte+Carlo&deal=ms11982&machine=CGA&language=fr-CA',
    '?Game=monte-carlo&amp;DEAL=11,982&amp;machine=cga&amp;language=Fran%C3%A7ais',
    '?game=montecarlo&deal=#11982&machine=cga&language=fr',
  ])('%s is understood', (link) => {
    expect(follow(link)).toMatchObject({
      game: 'montecarlo',
      deal: 11982,
      settings: { machine: 'cga', language: 'fr' },
      problems: [],
    });
  });

  test('a link of version 1 still opens', () => {
    expect(makeRecord(readRecord(follow(dataFile('formats/link-1.txt').trim()).record!))).toBe(PLAIN);
  });

  test.each([
    ['?game=klondike', 'game="klondike". Use one of: poker,'],
    ['?game=xvn&deal=0', 'deal="0". Use a number from 1'],
    ['?deal=5', 'It needs a game as well'],
    ['?machine=amiga', 'Use one of: st, pc, cga'],
    ['?display=lcd', 'Use one of: sharp, tv, crt'],
  ])('%s is explained', (link, message) => {
    expect(follow(link).problems?.map(({ en }) => en)).toEqual([expect.stringContaining(message)]);
  });
});

describe('fuzzing gives a result or a clear error', () => {
  /** A sound input with a few stretches cut out or replaced. */
  const damaged = (sound: string) =>
    fc
      .array(
        fc.tuple(
          fc.nat(sound.length),
          fc.nat(12),
          fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom(...':#-*\n,"{}[]%')),
        ),
        { maxLength: 4 },
      )
      .map((edits) => edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sound));

  function fuzz<Input>(inputs: fc.Arbitrary<Input>, read: (input: Input) => unknown) {
    const outcomes = new Set<string>();
    const attempt = (input: Input) => {
      try {
        read(input);
        outcomes.add('read');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as InputError).message).toMatch(/^[^\p{Cc}]{10,250}$/u);
        outcomes.add('refused');
      }
    };
    fc.assert(fc.property(inputs, attempt), { seed: 1995, numRuns: 400 });
    expect(outcomes).toEqual(new Set(['read', 'refused']));
  }

  test('records', () => {
    const sound = [PLAIN, sampleRecord('xvn-blocked'), `game: poker\ncards: ${CARDS.join(' ')}\nmoves: a1`];
    fuzz(fc.oneof(fc.uint8Array(), ...sound.map(damaged)), readRecord);
  });

  test('links', () => {
    fuzz(damaged(gameLink(readRecord(PLAIN))), (link) =>
      readRecord(readAddress({ search: link, hash: link }).record ?? ''),
    );
  });

  test('disk exports', () => {
    fuzz(fc.oneof(fc.json(), damaged(dataFile('formats/disk-1.json'))), (text) => parseDiskExport(Buffer.from(text)));
  });
});
