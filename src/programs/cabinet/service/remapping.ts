import { isPadKey, type InputEvent } from '../../../../emu/input/events.ts';
import { say } from '../../../text/phrase.ts';
import { Alert, DECLINE } from '../../../ui/alert.ts';
import type { Command } from '../../../ui/scene.ts';
import { CABINET_CONTROLS, type CabinetConfig, type CabinetControl } from '../config/config.ts';
import { physicalKey } from '../panel.ts';
import type { Probe, Venue } from '../venue.ts';
import { CONTROL_LABELS } from './input-test.ts';
import { submenu } from './submenu.ts';

type KeyMap = CabinetConfig['keys'];

const LONGEST_LIST = 40;

/**
 * Wires a key to a control, in place of its keys of the same kind: keyboard or gamepad. A control that loses its only
 * key of that kind gets the replaced ones. Undefined if it would be left with none at all.
 */
export function rewired(keys: KeyMap, control: CabinetControl, key: string): KeyMap | undefined {
  if (keys[control].includes(key)) return keys;
  const isSameKind = (other: string): boolean => isPadKey(other) === isPadKey(key);
  const next = { ...keys, [control]: [key, ...keys[control].filter((other) => !isSameKind(other))] };
  const loser = CABINET_CONTROLS.find((other) => keys[other].includes(key));
  if (!loser) return next;
  const kept = keys[loser].filter((other) => other !== key);
  next[loser] = kept.some(isSameKind) ? kept : [...keys[control].filter(isSameKind), ...kept];
  return next[loser].length > 0 ? next : undefined;
}

class KeyCatcher extends Alert implements Probe {
  constructor(
    private readonly venue: Venue,
    private readonly control: CabinetControl,
  ) {
    super(venue.stage, {
      id: 'key-catcher',
      icon: 'question',
      title: CONTROL_LABELS[control],
      text: say(
        'Press the key or the button for this control. Its present one leaves it as it is.',
        "Appuyez sur la touche ou le bouton voulu. L'actuel ne change rien.",
      ),
      choices: [DECLINE],
    });
  }

  probe(event: InputEvent): boolean {
    if (event.type !== 'keydown' || event.repeat) return 'key' in event;
    const { stage, settings, config } = this.venue;
    const keys = rewired(config.keys, this.control, physicalKey(event));
    stage.close(this);
    if (keys) settings.change('keys', keys);
    else stage.tell(say('Another control has no other key.', "Une autre commande n'a que cette touche."));
    return true;
  }
}

export function remappingCommand(venue: Venue): Command {
  const row = (control: CabinetControl): Command => {
    const list = venue.config.keys[control].join(' ');
    return {
      id: control,
      label: CONTROL_LABELS[control],
      value: list.length > LONGEST_LIST ? `${list.slice(0, LONGEST_LIST)}…` : list,
      run: () => venue.stage.open(new KeyCatcher(venue, control)),
    };
  };
  return submenu(venue, 'remap', say('Remap the controls', 'Réaffecter les commandes'), () => [
    ...CABINET_CONTROLS.map(row),
    {
      id: 'reset-keys',
      label: say('As in the file', 'Comme dans le fichier'),
      run: () => venue.settings.reset('keys'),
    },
  ]);
}
