import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import typescript from '../../../tsconfig.json' with { type: 'json' };

/** Every name here is promised for ever. Add with care, and never remove. */
const PROMISED = {
  machine: {
    values: `Disk FONTS Font HEIGHT MODEL_IDS Machine Random Surface TRANSPARENT WIDTH centreOf centredIn
      cgaPalette clamp click compose contains cropped dither drag encodePicture enlarged flattened flipped inset
      moveTo paletteFromPicture parseSprite pcPalette press rect spriteFromPi1 spriteFromPng stPalette tap
      SoundRecorder composeTune encodeWav
      typeText`,
    types: `Button Description Flattened Frame Ink InputEvent MachineOptions Model ModelId Palette PictureFormat Point
      PointerShape Program ProgramFactory Rasters Rect Rgb Score SideButton Size Sound SoundChip SoundOutput
      Section Tune TuneScore
      Sprite SpriteOptions Target`,
  },
  web: {
    values: `BrowserHost openBrowserDisk recordProgram`,
    types: `BrowserOptions Display DisplaySettings RecorderControls Recording RecordOptions`,
  },
  games: {
    values: `ALL_GAME_IDS GAME_IDS GameTable InputError LAST_DEAL Refusal SCRIPT_CATALOGUE Table autoplay cardCode
      dailyDeal dealCards findDeals gameRulesOf hint makeRecord parseCard rankOf readGameRecord readRecord
      rulesOf solve startHeadless suitOf`,
    types: `Advice Card Deal FindKind Headless HeadlessOptions Language Move Phrase Played Rules SolveOptions
      Solved Status Verdict`,
  },
  toolkit: {
    values: `Budget Canvas DECLINE DIGITS DISMISS Focus GameTable LINE NAME_LETTERS NARROW PAINTS Pages Pen Refusal
      SCROLL_BAR_WIDTH ScrollingList Shuffler Stage TIMEOUT TextEntry Window alert barTargets blend button
      buttonRow cached commandTarget drawBar isUpright joinWords lazySound lazyTune menu packDeals plural raisedWord
      refuse t tIn timeText warn drawSky forMachine gradient headline noise outlined shadedRasters smallerDrawing`,
    types: `Backdrop Finale Finish Guide GuideStep Music Illustration Scenery Shades TableRoles
      About Advice AlertOptions Alphabet ClockFace Command Deal Device Drag Engine EngineFeature Game
      GameOption GameRules Icon ListLayout MenuOptions Motion Move Options Paints Phrase Preferences
      ProgramContext ProgramResult ProgramStart Roles Scene Solution Status Target TextEntryOptions
      TextStyle Theme TimeLimit Title Topic Verdict View ViewHost Words`,
  },
  cards: {
    values: `ACE CARD_SIZES KING STOCK STOCK_CONTROLS Table cardArea cardCode cardIn cardLabel cardRules cardView
      cardsMove cardsOfMove dealCards deckFor drawNamedPlace drawPlace drawStatusLine makeCard parseCard
      rankOf readCardsMove stack stockStack stockTarget suitOf STRIP drawFoldOpened drawStrip foldedAreas drawLeaningCard
      cardPicture preparedDeal`,
    types: `Card CardHost CardRules CardSize CardView Deck Lane Placed Rules`,
  },
  kit: {
    values: `FileError PICTURE_FORMATS PictureError Playback Recorder ScriptError checkScreen comparePictures
      decodePicture describeCheck describeDifference describeScript diffPicture encodePicture film hasFailed
      hasPassed htmlReport junitReport loadScript parseScript pictureOf readPicture runScript runScripts
      summariseRun writeHeading ScreenshotError alignPictures readScreenshot suggestAs
      UnmetExpectation`,
    types: `Catalogue Check CheckOptions Conditions Difference Film Heading Launcher LoadedScript PaletteChange
      Picture PictureFormat RunOptions RunResult Script ScriptResult ScriptSource ScriptedProgram Setup Shot
      ShotResult Step Update Aligned AlignOptions Hardware ExpectationResult Shard`,
  },
  vitest: {
    values: '',
    types: `ScreenOptions`,
  },
  playwright: {
    values: 'expect',
    types: `ScreenOptions`,
  },
};

const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const sources: Record<string, string[]> = typescript.compilerOptions.paths;
const words = (text: string) => text.split(/\s+/).filter(Boolean).sort();

function exportsOf(entry: string) {
  const [path] = sources[`lowrez-patience/${entry}`];
  const all = parseSync(path, read(path)).module.staticExports.flatMap(({ entries }) => entries);
  const names = (types: boolean) =>
    all.filter(({ isType }) => isType === types).map(({ exportName }) => exportName.name ?? '*');
  return { values: names(false).sort(), types: names(true).sort() };
}

test.each(Object.entries(PROMISED))('%s exports what it promises', (entry, { values, types }) => {
  expect(exportsOf(entry)).toEqual({
    values: expect.arrayContaining(words(values)),
    types: expect.arrayContaining(words(types)),
  });
});

test('package.json leads each entry to its own code and types', () => {
  const entries = Object.keys(PROMISED).map((entry) => {
    const types = sources[`lowrez-patience/${entry}`][0].replace(/^\.\/(.*)\.ts$/, './dist/types/$1.d.ts');
    return [`./${entry}`, { types, default: `./dist/lib/${entry}.js` }];
  });
  expect(manifest.exports).toEqual({ ...Object.fromEntries(entries), './package.json': './package.json' });
});

test.each(['machine', 'web', 'games', 'toolkit', 'cards'])(
  'the manual mentions every value that %s exports',
  (entry) => {
    const section = ['library', 'toolkit']
      .flatMap((page) => read(`docs/${page}.md`).split(/^#+ (?=`lowrez-patience\/)/m))
      .find((text) => text.startsWith(`\`lowrez-patience/${entry}\``))!;
    expect(exportsOf(entry).values.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(section))).toEqual([]);
  },
);
