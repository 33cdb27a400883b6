/** `lowrez-patience/toolkit`: what a game is made of, and the boxes, messages and drawing that it can use. */
export type {
  About,
  EngineFeature,
  Game,
  Music,
  ProgramContext,
  ProgramResult,
  ProgramStart,
  Title,
} from '../collection/game.ts';
export type { Guide, GuideStep } from '../collection/guide.ts';
export type { Backdrop, Finale, Scenery } from '../collection/scenery.ts';
export type { ClockFace, View, ViewHost } from '../collection/view.ts';
export type { Advice, CarelessGame, Engine, Solution, Verdict } from '../engine/engine.ts';
export { Budget } from '../search/budget.ts';
export { packDeals } from '../table/daily.ts';
export { Shuffler, type Deal } from '../table/deal.ts';
export type { GameOption, Options } from '../table/options.ts';
export {
  Refusal,
  refuse,
  type GameRules,
  type Move,
  type Status,
  type TieBreak,
  type TimeLimit,
} from '../table/rules.ts';
export { timeText } from '../table/scores.ts';
export { GameTable, TIMEOUT } from '../table/table.ts';
export { joinWords, plural, t, tIn, type Phrase, type Words } from '../text/phrase.ts';
export { alert, DECLINE, DISMISS, warn, type AlertOptions } from '../ui/alert.ts';
export { blend, cached, Canvas, noise, outlined } from '../ui/art/brush.ts';
export { headline } from '../ui/art/headline.ts';
export { raisedWord, type Finish } from '../ui/art/lettering.ts';
export { gradient, shadedRasters } from '../ui/art/rasters.ts';
export { drawSky } from '../ui/art/sky.ts';
export { smallerDrawing } from '../ui/art/smaller.ts';
export { barTargets, drawBar } from '../ui/bar.ts';
export { button, buttonRow, commandTarget } from '../ui/button.ts';
export type { Device } from '../ui/controls.ts';
export { Focus } from '../ui/focus.ts';
export { SCROLL_BAR_WIDTH, ScrollingList, type ListLayout } from '../ui/list.ts';
export { menu, type MenuOptions } from '../ui/menu.ts';
export type { Motion } from '../ui/motion.ts';
export { Pages, type Illustration, type Topic } from '../ui/pages.ts';
export { forMachine, PAINTS, type Paints, type Shades } from '../ui/paints.ts';
export { LINE, NARROW, Pen, type Icon, type TextStyle } from '../ui/pen.ts';
export type { Preferences } from '../ui/preferences.ts';
export type { Roles, TableRoles } from '../ui/roles.ts';
export type { Command, Drag, Scene, Target } from '../ui/scene.ts';
export { lazySound } from '../ui/sounds.ts';
export { lazyTune } from '../ui/tunes.ts';
export { Stage } from '../ui/stage.ts';
export { DIGITS, NAME_LETTERS, TextEntry, type Alphabet, type TextEntryOptions } from '../ui/text-entry.ts';
export { isUpright, type Theme } from '../ui/theme.ts';
export { Window } from '../ui/window.ts';
