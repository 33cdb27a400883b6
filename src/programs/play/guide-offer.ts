/** Offers a game's guided opening along the message line, without taking anything from the table. */
import { rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { t, type Words } from '../../text/phrase.ts';
import { button } from '../../ui/button.ts';
import { focusable } from '../../ui/focus.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import { NARROW } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import { GUIDES_FILE, scoresFile, statisticsFile } from '../files.ts';
import type { TableScene } from './table-scene.ts';
import type { System } from '../system.ts';

/** What differs between the places that a guide is taken from. */
export interface GuideContext {
  /** The guide has been finished, skipped or turned down. */
  done(): void;
  /** Starts a real game after the last step, if none is waiting under the guide. */
  play?(): void;
  /** The name of the button for second actions, on a panel that has its own. */
  secondButton?(): Words | undefined;
}

const HEIGHTS = { finger: 24, usual: 16, least: MESSAGE_HEIGHT + 1 };
const NARROWEST = 190;

/** True until the game has been played, or its guide taken or turned down. */
export const isNewTo = ({ fileStore }: System, listing: Listing): boolean =>
  fileStore.read(statisticsFile(listing)).games.length === 0 &&
  fileStore.read(scoresFile(listing)).entries.length === 0 &&
  !fileStore.read(GUIDES_FILE).done.includes(listing.id);

export const rememberedGuide = ({ fileStore }: System, { id }: Listing): GuideContext => ({
  done: () =>
    fileStore.update(GUIDES_FILE, (guides) => (guides.done.includes(id) ? guides : { done: [...guides.done, id] })),
});

export function openGuide(system: System, { id }: Listing, context: GuideContext): void {
  const { loader, collection, stage } = system;
  loader.withScreens(({ GuideScene }) =>
    loader.load([id], ['game', 'guide'], () =>
      system.guard(collection.listing(id), () => {
        const guide = collection.part(id, 'guide');
        if (guide) new GuideScene(stage, collection.game(id), guide, context).begin();
      }),
    ),
  );
}

export class GuideOffer {
  constructor(
    private readonly system: System,
    private readonly scene: TableScene,
    private readonly context: GuideContext,
    private readonly isWanted: () => boolean,
  ) {}

  /** `messageTop` is where the scene would have its messages without the offer. */
  targets(messageTop: number): Target[] {
    const { system, scene, context } = this;
    const area = this.area(messageTop);
    if (!area) return [];
    const answer = (then: () => void) => (): void => {
      // Left on the offer as it goes, the focus would fall on the bar, where one more press deals again.
      const [first] = focusable(scene.view.targets());
      if (first) scene.stage.focus.settleOn(first);
      then();
    };
    const learn = (): void => {
      scene.view.cancel?.();
      openGuide(system, scene.game.about, context);
    };
    const accept = { id: 'guide', label: t('New here? Learn to play'), keys: ['F3'], run: answer(learn) };
    const decline = { id: 'no-guide', label: t('No thanks'), run: answer(() => context.done()) };
    const split = area.width - NARROW.measure(scene.stage.read(decline.label)) - (area.width >> 4);
    const place = (command: Command, left: number, right: number): Target => ({
      ...button(command, rect(area.x + left + 1, area.y + 1, right - left - 2, area.height - 2), { narrow: true }),
      // Beyond the bar, so that the arrow keys go where they would without the offer.
      focusPoint: { x: area.x + ((left + right) >> 1), y: 3000 },
    });
    const first = place(accept, 0, split);
    const draw: Target['draw'] = (pen, active) => {
      pen.surface.fill(area, pen.roles.message);
      first.draw?.(pen, active);
    };
    return [{ ...first, draw }, place(decline, split, area.width)];
  }

  /** Messages go above the offer. */
  messageTop(usual: number): number {
    return usual - (this.area(usual)?.height ?? 0);
  }

  private area(messageTop: number): Rect | undefined {
    const { system, scene } = this;
    const { stage, table } = scene;
    const isUntouched = table.log.length === 0 && table.status === 'playing';
    if (!isUntouched || !system.collection.has(scene.game.about.id, 'guide') || !this.isWanted()) return undefined;
    const foot = messageTop + MESSAGE_HEIGHT;
    const targets = scene.view.targets();
    // It stops short of a target whose middle is on the message line, as a click there must still reach that.
    const onTheLine = targets.filter(({ y, height }) => y + (height >> 1) >= foot - HEIGHTS.least);
    const width = Math.min(stage.bounds.width, ...onTheLine.map(({ x }) => x));
    const room = foot - Math.max(0, ...targets.map(({ x, y, height }) => (x < width ? y + height : 0)));
    const height = Math.max(HEIGHTS.least, Math.min(room, stage.isTouchScreen ? HEIGHTS.finger : HEIGHTS.usual));
    return width < NARROWEST ? undefined : rect(0, foot - height, width, height);
  }
}
