import { centredIn, centreOf, inset, rect, type Rect } from 'lowrez-patience/machine';
import { joinWords, LINE, type Target, type View, type ViewHost, type Words } from 'lowrez-patience/toolkit';
import { cellsOf, type Board } from './rules.ts';

const PITCH = 28;

export function createView(host: ViewHost<Board>): View {
  const frame = (): Rect => {
    const side = host.table.position.size * PITCH;
    return centredIn(host.bounds, { width: side, height: side });
  };
  const presses = (): Words => ({ en: `Presses: ${host.table.score}`, fr: `Coups : ${host.table.score}` });

  const lamp = (move: string, cell: number): Target => {
    const { size, lit } = host.table.position;
    const area = rect(frame().x + (cell % size) * PITCH, frame().y + Math.floor(cell / size) * PITCH, PITCH, PITCH);
    return {
      ...area,
      id: move,
      label: joinWords([move, lit[cell] ? { en: 'lit', fr: 'allumée' } : { en: 'dark', fr: 'éteinte' }], ', '),
      isPiece: true,
      press: () => host.play(move),
      draw({ surface, paints, roles }, active) {
        const { x, y } = centreOf(area);
        surface.fillCircle({ x, y }, 11, lit[cell] ? paints.yellow : paints.black);
        surface.circle({ x, y }, 11, lit[cell] ? paints.white : roles.feltLine);
        if (lit[cell]) surface.fillCircle({ x: x - 4, y: y - 4 }, 2, paints.white);
        if (active) surface.outline(area, roles.focus);
      },
    };
  };

  return {
    targets: () => cellsOf(host.table.position).map(lamp),
    describe: () => [presses()],
    draw(pen) {
      host.stage.theme.plate(pen, inset(frame(), -5));
      const style = { ink: pen.roles.feltText, paper: pen.roles.feltPlain, align: 'centre' } as const;
      const line = { ...host.bounds, y: host.bounds.y + 4, height: LINE };
      pen.text(joinWords([presses(), ...host.notes()], ' · '), line, style);
    },
  };
}
