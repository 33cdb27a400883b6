import type { Listing } from '../../collection/collection.ts';
import { t, tIn } from '../../text/phrase.ts';
import { Pages, type Topic } from '../../ui/pages.ts';
import type { Command } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { openGuide, rememberedGuide } from '../play/guide-offer.ts';
import { TableScene } from '../play/table-scene.ts';
import type { System } from '../system.ts';

const UNDO_KEYS = 'U, Ctrl+Z';

const KEYS: readonly Topic[] = [
  [t('← ↑ → ↓ Tab'), t('Move the focus')],
  [t('Enter, Space'), t('Choose, as the left button does')],
  [t('Esc'), t('Go back, as the right button does; else the menu')],
  [UNDO_KEYS, t('Undo. Y or Ctrl+Y redoes')],
  ['N  R  D  T', t("New deal, restart, deal number, today's deal")],
  ['H  G', t('Hint, give up')],
  ['M  O  Q', t('Menu, options, quit')],
  ['F1  ?', t('Rules, these keys')],
  ['F4  F8  F9', t('Next machine, sound on or off, screenshot')],
  [
    t('Gamepad'),
    t(
      'The pad or the stick moves the focus. A chooses and B goes back. Y hints. The shoulders undo and redo. Start opens the menu, and Select shows these keys.',
    ),
  ],
];

const GESTURES: readonly Topic[] = [
  [tIn('gesture', 'Tap'), t('Choose. A tap outside a menu closes it')],
  [tIn('gesture', 'Drag'), t('Move a card, or scroll a list')],
  [tIn('gesture', 'Slide'), t('Along narrow cards or cells, to see them enlarged; lift to choose')],
  [tIn('gesture', 'Hold'), t("A cell's other action, such as a flag")],
  [tIn('gesture', 'Turn the device'), t('The game is laid out again, and goes on')],
];

/** The keys of the game on the stage come first. Those of undo are left out if it has none. */
function keysNow({ scenes: [scene] }: Stage): Topic[] {
  const game = scene instanceof TableScene ? scene.game : undefined;
  const common = KEYS.filter(([keys]) => keys !== UNDO_KEYS || game?.rules.allowsUndo !== false);
  return [...(game?.controls ?? []), ...common];
}

export function pagesCommand(
  stage: Stage,
  command: Omit<Command, 'run'>,
  topics: () => readonly Topic[],
  title = command.label,
): Command {
  const run = (): void => {
    if (stage.scene.id !== command.id) stage.open(new Pages(stage, command.id, title, topics()));
  };
  return { ...command, run };
}

export const hasRules = ({ collection }: System, { id }: Listing): boolean =>
  collection.has(id, 'guide') || Boolean(collection.help(id)?.length);

/** The rules pages, which lead to the guide if there is one. */
export function rulesCommand(system: System, listing: Listing, context = rememberedGuide(system, listing)): Command {
  const { stage, collection, loader } = system;
  const { id, name } = listing;
  const learn = (): void => {
    stage.close(stage.scene);
    openGuide(system, listing, context);
  };
  const show = (): void => {
    const help = collection.help(id);
    // A suite's menu may be upright, which a game with no such layout cannot be shown over.
    const canTeach = collection.has(id, 'guide') && (!context.play || collection.game(id).hasUprightLayout);
    const buttons = canTeach ? [{ id: 'guide', label: t('Show me'), keys: ['F3'], run: learn }] : [];
    const tie = collection.game(id).rules.tieBreak?.explanation;
    if (help) stage.open(new Pages(stage, 'rules', name, tie ? [...help, [t('Ties'), tie]] : help, buttons));
    else if (buttons.length > 0) openGuide(system, listing, context);
    else stage.tell(t('This game has no rules to read.'));
  };
  const run = (): void => loader.load([id], ['game', 'guide'], () => system.guard(listing, show));
  return { id: 'rules', label: t('Rules'), keys: ['F1'], run };
}

/** A touch screen has gestures in their place, unless a keyboard or a gamepad has asked. */
export function keysCommand(stage: Stage): Command {
  const command = { id: 'keys', keys: ['?', 'k', 'PadSelect'] };
  const keys = pagesCommand(stage, { ...command, label: t('Keys') }, () => keysNow(stage));
  if (!stage.isTouchScreen) return keys;
  const gestures = pagesCommand(stage, { ...command, label: t('Gestures') }, () => GESTURES);
  return { ...gestures, run: () => (stage.device === 'keys' || stage.device === 'pad' ? keys : gestures).run() };
}
