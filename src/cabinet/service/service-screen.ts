import { inset, rect } from '../../../emu/video/geometry.ts';
import { t, type Phrase, tIn } from '../../text/phrase.ts';
import { alert, DISMISS } from '../../ui/alert.ts';
import { NARROW, type Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import type { Target } from '../../ui/scene.ts';
import { DESKTOP_MACHINE } from '../../programs/routes.ts';
import { FACTORY_PIN } from '../config/config.ts';
import type { Screen, CabinetContext } from '../context.ts';
import { PinBox, type PinReading } from './pin-box.ts';
import { serviceCommands } from './service-menu.ts';
import { OperatorMenu } from './submenu.ts';

/** The PIN box closes this soon, in case a visitor opened it. */
const PIN_SECONDS = 20;

/** The background of the service menu, which asks for the PIN. The cabinet resumes when its last box closes. */
export class ServiceScreen implements Screen {
  readonly id = 'service';
  readonly title = tIn('heading', 'Service');
  readonly audience = 'operator';
  readonly home = DESKTOP_MACHINE;
  private isOpen = false;

  constructor(private readonly cabinet: CabinetContext) {}

  begin(): void {
    this.cabinet.show(this);
    this.askForPin(t("Enter the operator's PIN."));
  }

  targets(): Target[] {
    return [];
  }

  draw(pen: Pen): void {
    const { paints, surface } = pen;
    surface.clear(pen.roles.desktop);
    const band = rect(0, 0, pen.bounds.width, 11);
    surface.fill(band, paints.black);
    pen.text('Low Rez Patience', inset(band, 3, 0), {
      font: isUpright(pen.bounds) ? NARROW : pen.bold,
      ink: paints.white,
    });
    pen.text(this.cabinet.host.now(), inset(band, 3, 0), { ink: paints.cyan, align: 'right' });
  }

  review(unattended: number): void {
    const { cabinet } = this;
    const limit = this.isOpen ? cabinet.config.serviceSeconds : PIN_SECONDS;
    if (cabinet.stage.scene === this || unattended >= limit) cabinet.resume();
  }

  private askForPin(prompt: Phrase): void {
    const { cabinet, title } = this;
    const { stage, lock, accounts, config } = cabinet;
    if (lock.secondsToWait > 0) return this.refuse();
    const done = (readings: readonly PinReading[]): void => {
      if (lock.tryPin(...readings.map(({ pin }) => pin))) {
        accounts.uncount(readings.find(({ pin }) => pin === config.pin)?.coins ?? 0);
        return this.open();
      }
      stage.sound('refusal');
      this.askForPin(t('That is not the PIN. Try again.'));
    };
    stage.open(new PinBox(cabinet, { id: 'pin', title, prompt, length: config.pin.length, done }));
  }

  private refuse(): void {
    const { stage, lock } = this.cabinet;
    alert(stage, {
      id: 'locked',
      icon: 'stop',
      title: t('Too many wrong tries'),
      text: () => t('Try again in {secondsToWait} s.', { secondsToWait: lock.secondsToWait }),
      choices: [DISMISS],
    });
  }

  private open(): void {
    const { cabinet } = this;
    this.isOpen = true;
    cabinet.stage.open(new OperatorMenu(cabinet, 'service-menu', this.title, () => serviceCommands(cabinet)));
    if (cabinet.config.pin === FACTORY_PIN) cabinet.stage.tell(t('The PIN is still the factory one. Change it.'));
  }
}
