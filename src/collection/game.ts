/** What a module gives the collection: `about`, and then either `game` or a program as its default export. */
import type { Machine } from '../../emu/machine.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import type { Program } from '../../emu/program.ts';
import type { Sound } from '../../emu/sound/sound.ts';
import type { Tune } from '../../emu/sound/tune.ts';
import type { Rasters } from '../../emu/video/rasters.ts';
import type { Sprite } from '../../emu/video/sprite.ts';
import type { Engine } from '../engine/engine.ts';
import type { Grades } from '../table/grades.ts';
import type { Options } from '../table/options.ts';
import type { GameRules } from '../table/rules.ts';
import type { Words } from '../text/phrase.ts';
import type { Topic } from '../ui/pages.ts';
import type { Paints } from '../ui/paints.ts';
import type { Icon } from '../ui/pen.ts';
import type { Guide } from './guide.ts';
import type { Finale, Scenery } from './scenery.ts';
import type { View, ViewHost } from './view.ts';

/** What menus show before anything else of a game is loaded. */
export interface About {
  /** Lower-case letters, digits and hyphens. It is the game's name in addresses, records and flags. */
  readonly id: string;
  readonly name: Words;
  /** One line for a menu. */
  readonly summary?: Words;
  /** 24×24, for menus. */
  readonly icon?: Icon;
  /** Its home machine. By default, its suite's, or else the ST. */
  readonly machine?: ModelId;
  /** Its place in menus, the lowest first. Those without one come last, in the order that they were added. */
  readonly order?: number;
  /** Up to eight capitals and digits, which name its files on the disk. By default they come from the id. */
  readonly fileStem?: string;
  /** The id of the module whose icon, title and menu lead to this game. Such a module has no game of its own. */
  readonly suite?: string;
  /** For ways of playing one game, which share a row of the menu. The first of them has its own id in `of`. */
  readonly variant?: { readonly of: string; readonly id: string; readonly label: Words; readonly summary: Words };
  /** The id of a game whose code this one imports, so that its messages are fetched too. */
  readonly basedOn?: string;
  readonly desktop?: {
    /** If not the one for menus. */
    readonly icon?: Icon;
    /** A few words under the name. */
    readonly caption?: Words;
    /** What a screen reader calls it, if not its name. */
    readonly label?: Words;
    readonly key?: string;
  };
  /** The heading of its score table, if not its name. */
  readonly scoresTitle?: Words;
  /** For a program. A game says so in its rules. */
  readonly lowerScoreIsBetter?: boolean;
}

/** What the engine offers in a game's menus. `verdicts` are the lamp and Where was it lost. */
export type EngineFeature = 'hints' | 'solutions' | 'verdicts' | 'par' | 'demonstrations';

/** A whole game. It gets records, saves, links, statistics, the command line and the cabinet. */
export interface Game<Position = unknown> {
  readonly rules: GameRules<Position>;
  createView(host: ViewHost<Position>): View;
  /** Its view can lay itself out in 200×320 too. Otherwise it is shown as it is on an upright screen. */
  readonly hasUprightLayout?: boolean;
  /** A table of its own, in place of the plain one. */
  readonly scenery?: Scenery;
  /** Its rules, to read, unless its guide has them. */
  readonly help?: readonly Topic[];
  /** Its own keys and gestures, which the Keys page shows after those of every game. */
  readonly controls?: readonly Topic[];
  /** Stated here, since the page does not load the engine. An added module's are found from its engine. */
  readonly engineFeatures?: readonly EngineFeature[];
  /** Fair deals under the default options, in the form that `packDeals` gives. They are the daily deals too. */
  readonly fairDeals?: string;
  /** In place of `fairDeals`, where those cost too much to find. A player who asks for a fair deal gets a winnable one. */
  readonly winnableDeals?: string;
  /** Which of those deals are easy, medium and hard. Without it, the choice of difficulty does not apply. */
  readonly grades?: Grades;
  /** False for options under which no deal is fair, so that none is searched for. */
  canBeFair?(options: Options): boolean;
  /** Quit asks first. */
  readonly confirmsQuit?: boolean;
}

/** The screen that a game or a suite opens with. */
export interface Title {
  /** The size of the screen. Its last 36 lines get the credit and the invitation, so keep them dark. */
  picture(paints: Paints): Sprite;
  /** 200×320, with its last 56 lines dark. Without it, an upright screen shows `picture` smaller. */
  uprightPicture?(paints: Paints): Sprite;
  /** For `picture` on a wide screen. Upright, scanlines are columns, so there are none. */
  rasters?(paints: Paints): Rasters | undefined;
  /** Up to two lines. */
  readonly credits?: readonly Words[];
  /** It plays once. */
  readonly tune?: () => Sound | Tune;
  /** Heads a suite's menu. */
  banner?(paints: Paints): Sprite;
}

/** A game that lacks one of these takes it from the game that it is a variant of, its suite or its `basedOn`. */
export interface Music {
  /** Loops during play, if the player has turned table music on. */
  readonly table?: () => Tune;
  /** Plays once, with the finale, in place of the usual sound of a win. */
  readonly win?: () => Tune;
}

export interface ProgramResult {
  /** A whole number, not below zero. */
  readonly score: number;
  readonly won: boolean;
}

export interface ProgramContext {
  /** From 1 to `LAST_DEAL`. It is the address's `deal`, if that is given. */
  readonly seed: number;
  /** Ends the game, and enters its score. */
  readonly finish: (result: ProgramResult) => void;
}

/** A program that draws itself, on a machine of its own. */
export type ProgramStart = (machine: Machine, context: ProgramContext) => Program;

/** The parts of a module that can each be loaded when they are needed. */
export interface Parts {
  readonly game?: Game;
  readonly default?: ProgramStart;
  readonly engine?: Engine;
  readonly title?: Title;
  readonly guide?: Guide;
  /** The paragraphs of its READ.ME on the desktop's disk. */
  readonly readme?: readonly Words[];
  readonly finale?: Finale;
  readonly music?: Music;
}

export interface GameModule extends Parts {
  readonly about: About;
}
