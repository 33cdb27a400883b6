/** The key bar, and the keys on the screen for a finger or a gamepad. */
import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { keyName } from '../../../ui/bar.ts';
import { commandTarget } from '../../../ui/button.ts';
import { NARROW } from '../../../ui/pen.ts';
import type { Command, Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Skin } from './skin.ts';

const CHARACTERS = {
  wide: ['QWERTYUIOP1234', 'ASDFGHJKL.5678', 'ZXCVBNM\\/*?-90'],
  upright: ['1234567890', 'QWERTYUIOP', 'ASDFGHJKL.', 'ZXCVBNM\\/*'],
};
const KEY_HEIGHT = 21;
const NARROWEST = 24;

const rowsFor = ({ bounds }: Stage): string[] => CHARACTERS[isUpright(bounds) ? 'upright' : 'wide'];

export const keysHeight = (stage: Stage): number => rowsFor(stage).length * KEY_HEIGHT;

/** They end at `bottom`. */
export function screenKeys(stage: Stage, skin: Skin, bottom: number, type: (character: string) => void): Target[] {
  const rows = rowsFor(stage);
  const width = Math.floor(stage.bounds.width / rows[0].length);
  const left = (stage.bounds.width - width * rows[0].length) >> 1;
  return rows.flatMap((row, line) =>
    [...row].map((character, column): Target => {
      const area = rect(left + column * width, bottom - (rows.length - line) * KEY_HEIGHT, width, KEY_HEIGHT);
      return {
        ...area,
        id: `key-${character}`,
        label: character,
        press: () => type(character),
        draw: (pen, active) => skin.key(pen, area, '', character, active),
      };
    }),
  );
}

/** Each command gets the room that its words need, and a share of the rest. A crowded bar drops the keys' names. */
export function keyBar(stage: Stage, skin: Skin, bar: Rect, commands: readonly Command[]): Target[] {
  const nameOf = (command: Command): string =>
    keyName(command)
      .replace(/^F(?=\d)/, '')
      .replace('Delete', 'Del');
  const needs = (font: typeof NARROW, hasNames: boolean): number[] =>
    commands.map((command) =>
      Math.max(NARROWEST, font.measure((hasNames ? nameOf(command) : '') + stage.read(command.label)) + 4),
    );
  const sum = (widths: readonly number[]): number => widths.reduce((total, width) => total + width, 0);
  const hasNames = !stage.isTouchScreen && stage.device !== 'pad' && sum(needs(NARROW, true)) <= bar.width;
  const widths =
    [needs(stage.machine.font, hasNames)].find((each) => sum(each) <= bar.width) ?? needs(NARROW, hasNames);
  const edge = (index: number): number =>
    bar.x + sum(widths.slice(0, index)) + Math.floor(((bar.width - sum(widths)) * index) / commands.length);
  return commands.map((command, index) => {
    const area = { ...bar, x: edge(index), width: edge(index + 1) - edge(index) };
    return {
      ...commandTarget(command, area),
      draw: (pen, active) => skin.key(pen, area, hasNames ? nameOf(command) : '', command.label, active),
    };
  });
}
