import { inset } from 'lowrez-patience/machine';
import { t, type Guide, type Illustration, type Words } from 'lowrez-patience/toolkit';
import { makeGrid } from './grid.ts';
import { layOut } from './screen/layout.ts';
import { drawTile, type Look } from './screen/tiles.ts';
import { openCellId } from './target-ids.ts';

const LOOKS: Readonly<Record<string, Look | undefined>> = { '#': 'closed', F: 'flagged', '*': 'mine', v: 'safe' };

/** Three rows of five cells. A digit is an open cell, and `.` is no cell. */
function fieldPicture(label: Words, rows: string): Illustration {
  const cells = [...rows.replaceAll(' ', '')];
  return {
    label,
    width: 105,
    height: 56,
    draw(pen, area) {
      const layout = layOut(makeGrid(5, 3), inset(area, 3));
      pen.surface.fill(area, pen.roles.feltPlain);
      // The cells are turf where the ST's table is the island, whose sea is this paint.
      const isIsland = pen.roles.feltPlain === pen.paints.forest && !pen.paints.fourColours;
      cells.forEach((sign, cell) => sign !== '.' && drawTile(pen, layout, cell, LOOKS[sign] ?? Number(sign), isIsland));
    },
  };
}

export const guide: Guide = {
  deal: 67,
  options: { size: 'small', density: 'low', zones: '0' },
  steps: [
    { text: t('Your goal is to open every cell that hides no mine.') },
    {
      text: t('This cell is safe. Open it. A blank cell has no mine beside it, so it opens its neighbours too.'),
      move: 'c3',
    },
    {
      text: t('A number counts the mines in the six cells around it. This 1 touches only one closed cell.'),
      shows: [openCellId('e3')],
    },
    {
      text: t('So that cell is a mine. Put a flag on it.'),
      move: 'flag-e4',
      isSecondAction: true,
      // In flag mode the cell goes by the name of its flag move.
      targets: ['e4', 'flag-e4'],
      allows: ['mode-flag', 'mode-open'],
      shows: [openCellId('e3')],
    },
    {
      text: t('This 1 touches the flag, so its other neighbours are safe. Choose the number to open them all.'),
      move: 'g3',
      targets: [openCellId('f3')],
    },
    { text: t('Open every safe cell to win, and the faster the better. A mine costs one of your lives.') },
  ],
  help: [
    [t('Aim'), t('Open every cell that has no mine. A mine costs a life.')],
    [
      t('Numbers'),
      t('A number counts the mines in the six cells around it. A blank cell has none, and opens them.'),
      fieldPicture(t('A 2 with six cells around it, of which two are mines.'), '..*#. .#2#. ..#*.'),
    ],
    [t('Flags'), t('A flag keeps a cell from being opened. Turn the switch to Flag, and choose the cell.')],
    [
      t('Shortcut'),
      t('Choose a number that has all its flags to open the other cells around it. An exploded mine counts as a flag.'),
      fieldPicture(t('A 1 beside a flag. Its other closed neighbours are ticked as safe.'), '..Fv. .11v. ..vv.'),
    ],
    [
      t('Fair fields'),
      t(
        'A fair field needs no guess, but you may have to count the mines left. With no zone open at the start, none is fair.',
      ),
    ],
    [t('After a loss'), t('A tick marks each cell that was sure to be safe, and a cross each wrong flag.')],
    [t('Score'), t('One point for each safe cell open. Only wins enter the score table, the fastest first.')],
  ],
};
