export const about = { id: 'dot', name: 'Dot' };

/** @type {import('lowrez-patience/toolkit').ProgramStart} */
export default (machine, { seed, finish }) => ({
  input: (event) => event.type === 'down' && finish({ score: 7, won: true }),
  draw(screen) {
    screen.clear(0);
    screen.text(machine.font, `Seed ${seed}. Click to win.`, 8, 96, 1);
  },
});
