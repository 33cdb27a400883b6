import type { InputEvent } from '../../../emu/input/events.ts';
import { t } from '../../text/phrase.ts';
import { Alert, DECLINE } from '../../ui/alert.ts';
import type { Command } from '../../ui/scene.ts';
import { CABINET_CONTROLS, isOnPad, SECOND_COIN, type CabinetConfig, type CabinetControl } from '../config/config.ts';
import { physicalKey, type KeyEvent } from '../panel.ts';
import type { RawInputScene, CabinetContext } from '../context.ts';
import { CONTROL_LABELS } from './input-test.ts';
import { submenu } from './submenu.ts';

type KeyMap = CabinetConfig['keys'];

const LONGEST_LIST = 40;
const DIRECTIONS: readonly (CabinetControl | undefined)[] = ['up', 'down', 'left', 'right'];

/**
 * Wires a key to a control, in place of its keys of the same kind: keyboard or gamepad. A control that loses its only
 * key of that kind gets the replaced ones. Undefined if it would be left with none at all.
 */
export function rewired(keys: KeyMap, control: CabinetControl, key: string): KeyMap | undefined {
  if (keys[control].includes(key)) return keys;
  const isSameKind = (other: string): boolean => isOnPad(other) === isOnPad(key);
  const next = { ...keys, [control]: [key, ...keys[control].filter((other) => !isSameKind(other))] };
  const loser = CABINET_CONTROLS.find((other) => keys[other].includes(key));
  if (!loser) return next;
  const kept = keys[loser].filter((other) => other !== key);
  const replaced = keys[control].filter((other, place) => isSameKind(other) && (place === 0 || other !== SECOND_COIN));
  next[loser] = kept.some(isSameKind) ? kept : [...replaced, ...kept];
  return next[loser].length > 0 ? next : undefined;
}

class KeyCatcher extends Alert implements RawInputScene {
  constructor(
    private readonly cabinet: CabinetContext,
    private readonly control: CabinetControl,
  ) {
    super(cabinet.stage, {
      id: 'key-catcher',
      icon: 'question',
      title: CONTROL_LABELS[control],
      text: t('Press the key or the button for this control. Its present one leaves it as it is.'),
      choices: [DECLINE],
    });
  }

  rawInput(event: InputEvent): boolean {
    if (event.type !== 'keydown' || event.repeat) return 'key' in event;
    const { stage, settings, config, panel } = this.cabinet;
    const present = panel.controlOf(event);
    if (present === 'coin') this.cabinet.takeCoin();
    // A visitor's coin must not rewire the slot.
    if (present === 'coin' && this.control !== 'coin') {
      stage.tell(t('That is a coin. To free its key, remap Coin.'));
      return true;
    }
    stage.close(this);
    if (present === this.control) return true;
    const keys = rewired(config.keys, this.control, this.keyOf(event));
    if (keys) settings.change('keys', keys);
    else stage.tell(t('Another control has no other key.'));
    return true;
  }

  /** When an unwired axis moves between two directions, its usual name is stored, so that the two swap. */
  private keyOf(event: KeyEvent): string {
    const { panel } = this.cabinet;
    const key = physicalKey(event);
    const swaps =
      !panel.wiredTo(key) && [this.control, panel.controlOf(event)].every((way) => DIRECTIONS.includes(way));
    return swaps ? event.key : key;
  }
}

export function remappingCommand(cabinet: CabinetContext): Command {
  const row = (control: CabinetControl): Command => {
    const list = cabinet.config.keys[control].join(' ');
    return {
      id: control,
      label: CONTROL_LABELS[control],
      value: list.length > LONGEST_LIST ? `${list.slice(0, LONGEST_LIST)}…` : list,
      run: () => cabinet.stage.open(new KeyCatcher(cabinet, control)),
    };
  };
  return submenu(cabinet, 'remap', t('Remap the controls'), () => [
    ...CABINET_CONTROLS.map(row),
    {
      id: 'reset-keys',
      label: t('As in the file'),
      run: () => cabinet.settings.reset('keys'),
    },
  ]);
}
