import { distanceTo } from '../../../../emu/video/geometry.ts';
import { joinWords, type Words } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { ColumnSpot, Spot } from './board.ts';
import { pickId } from './choices.ts';
import type { ExtrasLoader } from './extras-loader.ts';
import type { ModeContext } from './mode.ts';
import { groupSize } from '../rules.ts';

/** Follows which card the player is looking at, on any device, and shows its twin and its neighbours. */
export class Pointing {
  /** The deepest card that is being dragged. */
  carried?: ColumnSpot;
  /** A finger cannot hover, so the card that it last tapped in vain stands in. */
  private tappedId?: string;

  constructor(
    private readonly context: ModeContext,
    private readonly extras: ExtrasLoader,
  ) {}

  /** Where the focus is, while keys, a stick or a screen reader are in use. */
  get focusedId(): string | undefined {
    const { device, focusedId } = this.context.host.stage;
    return device === 'keys' || device === 'pad' ? focusedId : undefined;
  }

  /** Goes on showing a card after the finger has lifted, and tells a screen reader the same. */
  keep(spot: Spot): void {
    const { stage } = this.context.host;
    this.tappedId = spot.place.id;
    this.extras.use(() => stage.announce(joinWords([stage.message ?? [], this.facts(spot)].flat(), ' ')));
  }

  forget(): void {
    this.tappedId = undefined;
  }

  facts(spot: Spot): Words[] {
    return this.extras.loaded?.relativeFacts(this.context.board, spot) ?? [];
  }

  /** The focus stays on a card that can be lifted, and not on whichever now lies as deep. */
  moved(): void {
    const { board, host } = this.context;
    this.forget();
    const pick = board.columns.find(({ place }) => place.id === host.stage.focus.id)?.pick;
    if (pick && pick.count > groupSize(board.position.columns[pick.from]))
      host.stage.focus.moveTo(pickId({ ...pick, count: 1 }));
  }

  draw(pen: Pen, withRelatives: boolean): void {
    const { board, host } = this.context;
    const { stage } = host;
    const spot = this.carried ?? this.pointedAt();
    // A menu that was opened by a key or a side button leads to Locate, which is an extra too.
    if (spot || stage.scenes.length > 1) this.extras.prefetch();
    if (!spot) return;
    const extras = this.extras.loaded;
    // Cards in the air are not yet where their marks would be.
    const marksRelatives = withRelatives && !stage.motions.active;
    if (marksRelatives) extras?.drawRelatives(pen, board, spot, spot === this.carried);
    const isUnderFinger = stage.device === 'touch' && stage.activeId !== undefined;
    if (stage.device === 'touch' && !isUnderFinger && !this.carried) pen.surface.outline(spot.place, pen.roles.focus);
    if ('pick' in spot && !this.carried) extras?.drawOpenFold(pen, board, spot, { isUnderFinger, marksRelatives });
  }

  private pointedAt(): Spot | undefined {
    const { board, host } = this.context;
    const { activeId, device, machine, scenes } = host.stage;
    if (!host.interactive || scenes.length > 1) return undefined;
    const spots = [...board.columns, ...board.series];
    const id = activeId ?? (device === 'touch' ? this.tappedId : undefined);
    if (id !== undefined) return spots.find(({ place }) => place.id === id);
    // The marks would blink as the pointer crossed the line between two columns.
    const { mouse } = machine;
    return device === 'mouse' && mouse.visible ? spots.find(({ place }) => distanceTo(place, mouse) <= 1) : undefined;
  }
}
