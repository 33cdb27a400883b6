import type { Point } from '../../../../emu/video/geometry.ts';
import type { Words } from '../../../text/phrase.ts';
import type { Device } from '../../../ui/controls.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import type { CardHost } from '../../../cards/screen/card-view.ts';
import type { Board } from './board.ts';
import type { XvnPosition } from '../rules.ts';

/** One of the manual's modes, which decides what a click does. The right button always leads back to PLAY. */
export interface Mode {
  readonly name: Words;
  /** What the XVN window says beside the name. */
  readonly prompt?: Words;
  /** Where the columns must end, if not at the foot of the screen. */
  readonly columnsBottom?: number;
  targets(): Target[];
  draw?(pen: Pen): void;
  miss?(at: Point): void;
  /** The mode stays active after a move. */
  readonly outlastsMoves?: boolean;
  /** It needs the left button everywhere, so a mouse leaves it by the right button alone. */
  readonly takesEveryClick?: boolean;
  left?(): void;
}

/** The device that a prompt should name. */
export const promptDevice = ({ isTouchScreen, device }: Stage): Device => (isTouchScreen ? 'touch' : device);

export interface ModeContext {
  readonly host: CardHost<XvnPosition>;
  readonly board: Board;
  /** True while the Finish button shows. */
  readonly canFinish: boolean;
  /** Without a mode, returns to PLAY. */
  readonly enter: (mode?: Mode) => void;
}
