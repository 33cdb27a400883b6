import { rect, WIDTH } from '../../../emu/video/geometry.ts';
import { t, type Phrase, tIn } from '../../text/phrase.ts';
import { alert, DISMISS } from '../../ui/alert.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { DESKTOP_MACHINE } from '../../programs/routes.ts';
import { FACTORY_PIN } from '../config/config.ts';
import type { Screen, Venue } from '../venue.ts';
import { PinBox, type Reading } from './pin-box.ts';
import { serviceCommands } from './service-menu.ts';
import { OperatorMenu } from './submenu.ts';

/** A visitor who finds the service key should not keep the cabinet from the next one for long. */
const GATE_SECONDS = 20;

/** The ground under the service menu, and the PIN that guards it. When nothing is open on it, the cabinet resumes. */
export class ServiceScreen implements Screen {
  readonly id = 'service';
  readonly title = tIn('heading', 'Service');
  readonly audience = 'operator';
  readonly home = DESKTOP_MACHINE;
  private isOpen = false;

  constructor(private readonly venue: Venue) {}

  begin(): void {
    this.venue.show(this);
    this.askForPin(t("Enter the operator's PIN."));
  }

  targets(): Target[] {
    return [];
  }

  draw(pen: Pen): void {
    const { paints, surface } = pen;
    surface.clear(pen.roles.desktop);
    const band = rect(0, 0, WIDTH, 11);
    surface.fill(band, paints.black);
    pen.text('Low Rez Patience', rect(3, 0, WIDTH - 6, 11), { font: pen.bold, ink: paints.white });
    pen.text(this.venue.host.now(), rect(3, 0, WIDTH - 6, 11), { ink: paints.cyan, align: 'right' });
  }

  review(unattended: number): void {
    const { venue } = this;
    const patience = this.isOpen ? venue.config.serviceSeconds : GATE_SECONDS;
    if (venue.stage.scene === this || unattended >= patience) venue.resume();
  }

  private askForPin(prompt: Phrase): void {
    const { venue, title } = this;
    const { stage, lock, books, config } = venue;
    if (lock.secondsToWait > 0) return this.refuse();
    const done = (readings: readonly Reading[]): void => {
      if (lock.opensTo(...readings.map(({ pin }) => pin))) {
        books.uncount(readings.find(({ pin }) => pin === config.pin)?.coins ?? 0);
        return this.open();
      }
      stage.sound('refusal');
      this.askForPin(t('That is not the PIN. Try again.'));
    };
    stage.open(new PinBox(venue, { id: 'pin', title, prompt, length: config.pin.length, done }));
  }

  private refuse(): void {
    const { stage, lock } = this.venue;
    alert(stage, {
      id: 'locked',
      icon: 'stop',
      title: t('Too many wrong tries'),
      text: () => t('Try again in {secondsToWait} s.', { secondsToWait: lock.secondsToWait }),
      choices: [DISMISS],
    });
  }

  private open(): void {
    const { venue } = this;
    this.isOpen = true;
    venue.stage.open(new OperatorMenu(venue, 'service-menu', this.title, () => serviceCommands(venue)));
    if (venue.config.pin === FACTORY_PIN) venue.stage.tell(t('The PIN is still the factory one. Change it.'));
  }
}
