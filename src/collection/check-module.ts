/** Whether someone's exports have the shape of a module. The messages are for its author, so they are in English. */
import * as v from 'valibot';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { messageOf } from '../../emu/script/script.ts';
import type { Tune } from '../../emu/sound/tune.ts';
import { parseSprite } from '../../emu/video/sprite.ts';
import { LANGUAGES } from '../text/languages.ts';
import { inLanguage, type Words } from '../text/phrase.ts';
import { FIXED_PAINTS, PAINT_NAMES, PAINTS } from '../ui/paints.ts';
import type { GameModule } from './game.ts';

const MOST_ID_LENGTH = 32;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const englishOf = (value: unknown): unknown => (isRecord(value) ? value.en : value);

const is = (test: (value: unknown) => boolean, kind: string): v.GenericSchema => v.custom(test, `must be ${kind}`);
const matching = (pattern: RegExp, kind: string): v.GenericSchema =>
  is((value) => typeof value === 'string' && pattern.test(value), kind);
const object = (entries: v.ObjectEntries): v.GenericSchema =>
  v.pipe(is(isRecord, 'an object'), v.object(entries, 'is missing') as v.GenericSchema);
const list = (item: v.GenericSchema): v.GenericSchema => v.array(item, 'must be an array');
const optional = (schema: v.GenericSchema, ...names: string[]): v.ObjectEntries =>
  Object.fromEntries(names.map((name) => [name, v.optional(schema)]));

const FUNCTION = is((value) => typeof value === 'function', 'a function');
const FLAG = is((value) => typeof value === 'boolean', 'true or false');
const TEXT = is((value) => typeof value === 'string', 'a string');
const WORDS = is(
  (value) => typeof englishOf(value) === 'string' && (!isRecord(value) || typeof (value.fr ?? '') === 'string'),
  'a string, a message, or { en, fr }',
);
const NAME = v.pipe(
  WORDS,
  v.check((value) => String(englishOf(value)).trim() !== '', 'must have a letter in it'),
  v.check(
    (value) => !LANGUAGES.some((code) => inLanguage(value as Words, code).includes('\uFFFD')),
    'has a character that could not be read. Save the file as UTF-8',
  ),
);
const ID = matching(
  new RegExp(`^[a-z\\d][a-z\\d-]{0,${MOST_ID_LENGTH - 1}}$`),
  `up to ${MOST_ID_LENGTH} lower-case letters, digits and hyphens`,
);
const OPTION_WORD = matching(/^[^\sA-Z,;&+"'=#:]+$/, 'a string of one lower-case word');
const PIXELS = is((value) => Number.isInteger(value) && Number(value) > 0, 'a whole number of pixels');
const ILLUSTRATION = object({ label: WORDS, width: PIXELS, height: PIXELS, draw: FUNCTION });
const TOPICS = list(v.tuple([WORDS, WORDS, v.optional(ILLUSTRATION)], 'must be [heading, text]'));

const DRAWING = v.pipe(
  TEXT,
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (!dataset.issues) parseSprite(String(dataset.value), PAINTS.st.legend);
    } catch (error) {
      addIssue({ message: `cannot be drawn: ${messageOf(error).replace(/\.$/, '')}` });
    }
  }),
);
const TUNE = v.pipe(
  is((value) => typeof value === 'function', 'a function that gives a tune, as lazyTune makes'),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      const make = dataset.value as () => Partial<Tune> | undefined;
      if (!dataset.issues && !make()?.passages) addIssue({ message: 'does not give a tune from composeTune' });
    } catch (error) {
      addIssue({ message: `cannot be played: ${messageOf(error).replace(/\.$/, '')}` });
    }
  }),
);
const ICON = object({ colour: DRAWING, ...optional(DRAWING, 'fourColour') });

const ABOUT = object({
  id: ID,
  name: NAME,
  ...optional(WORDS, 'summary', 'scoresTitle'),
  ...optional(ICON, 'icon'),
  ...optional(ID, 'suite', 'basedOn'),
  ...optional(FLAG, 'lowerScoreIsBetter'),
  machine: v.optional(v.picklist(MODEL_IDS, `must be one of ${MODEL_IDS.join(', ')}`)),
  order: v.optional(is(Number.isFinite, 'a number')),
  fileStem: v.optional(matching(/^[A-Z\d]{1,8}$/, 'up to 8 capitals and digits')),
  variant: v.optional(object({ of: ID, id: TEXT, label: WORDS, summary: WORDS })),
  desktop: v.optional(
    object({
      ...optional(ICON, 'icon'),
      ...optional(WORDS, 'caption', 'label'),
      key: v.optional(matching(/^[a-z\d]$/, 'one lower-case letter or digit')),
    }),
  ),
});

const OPTION = v.pipe(
  object({
    name: OPTION_WORD,
    label: WORDS,
    ...optional(WORDS, 'explanation'),
    values: list(object({ value: OPTION_WORD, label: WORDS })),
    default: OPTION_WORD,
  }),
  v.check((given) => {
    const option = given as { values: { value: string }[]; default: string };
    return option.values.some(({ value }) => value === option.default);
  }, 'has a default that is none of its values'),
);

const RULES = object({
  setUp: FUNCTION,
  legalMoves: FUNCTION,
  play: FUNCTION,
  isWon: FUNCTION,
  score: FUNCTION,
  ...optional(FUNCTION, 'readMove', 'diagram', 'dealt', 'readDealt', 'timeLimit'),
  ...optional(FUNCTION, 'isPractice', 'isForfeit', 'undoPenalty', 'reveals'),
  ...optional(FLAG, 'hidesInformation', 'allowsUndo', 'lowerScoreIsBetter', 'ranksByTime', 'breaksTiesByTime'),
  tieBreak: v.optional(object({ label: WORDS, explanation: WORDS, of: FUNCTION, ...optional(FLAG, 'lowerIsBetter') })),
  ...optional(TEXT, 'moveExamples'),
  options: v.optional(list(OPTION)),
});

const STEP = object({
  text: WORDS,
  move: v.optional(
    is(
      (value) => [value].flat().length > 0 && [value].flat().every((move) => typeof move === 'string'),
      'a move or a list of moves',
    ),
  ),
  ...optional(list(TEXT), 'before', 'targets', 'allows', 'shows'),
  ...optional(FLAG, 'isSecondAction'),
});

const GUIDE = object({
  deal: is((value) => Number.isInteger(value) || Array.isArray(value), 'a deal number or a list'),
  options: v.optional(is(isRecord, 'an object')),
  steps: v.pipe(
    list(STEP),
    v.check((steps) => (steps as unknown[]).length > 0, 'needs at least one step'),
  ),
  ...optional(TOPICS, 'help'),
});

const SHADED = PAINT_NAMES.filter((name) => !FIXED_PAINTS.some((fixed) => fixed === name));
const BACKDROP = {
  ground: FUNCTION,
  shades: v.optional(
    v.record(
      v.picklist(SHADED, `is not a paint that can be shaded. Those are ${SHADED.join(', ')}`),
      is((value) => typeof value === 'number' && (value & 0x777) === value, 'an ST colour, from 0x000 to 0x777'),
      'must be an object',
    ),
  ),
};

const FINALE = object({
  ...BACKDROP,
  seconds: is((value) => typeof value === 'number' && value > 0 && value <= 30, 'a number above 0, up to 30'),
  draw: FUNCTION,
  ...optional(WORDS, 'description'),
});

const MODULE = object({
  about: ABOUT,
  default: v.optional(FUNCTION),
  game: v.optional(
    object({
      rules: RULES,
      createView: FUNCTION,
      scenery: v.optional(object({ ...BACKDROP, ...optional(FUNCTION, 'roles') })),
      ...optional(TOPICS, 'help', 'controls'),
      ...optional(TEXT, 'fairDeals', 'winnableDeals'),
      grades: v.optional(
        object({
          limits: is((value) => v.is(v.strictTuple([v.number(), v.number()]), value), 'a list of two numbers'),
          letters: TEXT,
        }),
      ),
      ...optional(FUNCTION, 'canBeFair'),
      ...optional(FLAG, 'confirmsQuit', 'hasUprightLayout'),
    }),
  ),
  engine: v.optional(
    object(optional(FUNCTION, 'solve', 'solveBest', 'see', 'advise', 'plan', 'isFair', 'playCarelessly')),
  ),
  guide: v.optional(GUIDE),
  music: v.optional(object(optional(TUNE, 'table', 'win'))),
  readme: v.optional(list(WORDS)),
  finale: v.optional(FINALE),
  title: v.optional(
    object({
      picture: FUNCTION,
      ...optional(FUNCTION, 'uprightPicture', 'rasters', 'tune', 'banner'),
      credits: v.optional(list(WORDS)),
    }),
  ),
});

/** What is wrong with a module's exports, with the field named. Undefined if nothing is. */
export function faultOfShape(exported: object): string | undefined {
  const { about, game, engine, guide, finale, music, default: program } = exported as Partial<GameModule>;
  if (about === undefined) return "It exports no \"about\". Add: export const about = { id: 'dot', name: 'Dot' };";
  const [issue] = v.safeParse(MODULE, exported, { abortEarly: true }).issues ?? [];
  if (issue) {
    const field = v.getDotPath(issue)?.replace(/^default$/, 'The default export');
    const isQuotable = issue.message.startsWith('must be') && issue.input !== undefined;
    return `${field} ${issue.message}${isQuotable ? `, not ${issue.received.slice(0, 60)}` : ''}.`;
  }
  if (game && program) return 'It exports both "game" and a default program. Keep one.';
  if (guide && !game) return 'It exports "guide" but no "game".';
  if (finale && !game) return 'It exports "finale" but no "game".';
  if (music && program) return 'It exports "music" with a program. A program plays its own, with machine.music.';
  return engine && !game ? 'It exports "engine" but no "game".' : undefined;
}
