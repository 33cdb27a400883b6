import { t, type Guide } from 'lowrez-patience/toolkit';
import { PORTS_PICTURE, RAYS_PICTURE } from './guide-pictures.ts';

export const guide: Guide = {
  // Its atoms are at a4, c3, d6 and f5.
  deal: 1489,
  options: { clock: 'off' },
  steps: [
    { text: t('Your goal is to find four atoms that hide in the box, by firing rays through it.') },
    { text: t('Fire a ray from port 1.'), move: 'ray-1' },
    {
      text: t('It met nothing and came out opposite: both ends are marked A. Now fire from port 30.'),
      move: 'ray-30',
      shows: ['ray-1', 'ray-24'],
    },
    {
      text: t('The cross means that it hit an atom head on. This time we tell you where: mark the ringed cell.'),
      move: 'c3',
      shows: ['ray-30'],
    },
    {
      text: t('A ray that is about to pass beside an atom turns away from it. Fire from port 2.'),
      move: 'ray-2',
      shows: ['c3'],
    },
    {
      text: t('It turned upwards, and came out at B. Now fire from port 5.'),
      move: 'ray-5',
      shows: ['ray-2', 'ray-31'],
    },
    {
      text: t('The bent arrow means that it came back. Here an atom lies just beside its way in. Mark it.'),
      move: 'a4',
      shows: ['ray-5'],
    },
    {
      before: ['d6', 'f5'],
      text: t('We have marked the other two. With four marks you can check the answer.'),
      move: 'check',
    },
    {
      text: t(
        'A molecule scores 40 less the rays fired. Solve ten to win. A wrong answer, or running out of time, costs one of three lives.',
      ),
      shows: ['a4', 'c3', 'd6', 'f5'],
    },
  ],
  help: [
    [t('Aim'), t('Atoms hide in the box. Choose ports to fire rays through it, mark the cells with atoms, and check.')],
    [
      t('Rays'),
      t(
        'A ray looks at the three cells ahead. An atom straight ahead absorbs it. One diagonally ahead turns it a quarter away, and two turn it back. A ray that would turn before it enters is reflected.',
      ),
      RAYS_PICTURE,
    ],
    [
      t('Ports'),
      t(
        'A cross is an absorbed ray, and a bent arrow is one that came back. Two ports with the same letter are the ends of one ray.',
      ),
      PORTS_PICTURE,
    ],
    [
      t('Answer'),
      t(
        'It is right if all 32 rays would behave the same. A wrong answer or a time-out costs one of three lives, and the level is played again with a new molecule.',
      ),
    ],
    [
      t('Clock'),
      t('Level 1 allows four minutes, and each level 12% less. The clock waits while the box is hidden or solved.'),
    ],
    [
      t('Score'),
      t(
        'A molecule scores 40 less the rays fired. The game ends with the last life or after level 30, and is won if you solved ten levels.',
      ),
    ],
  ],
};
