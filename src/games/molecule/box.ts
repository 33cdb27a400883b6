/** The box, and how a ray crosses it. Cells are 0 to 63 in reading order, and ports 1 to 32. */

export const SIDE = 8;
export const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
export const PORTS = Array.from({ length: 4 * SIDE }, (_, index) => index + 1);

/** A grid is the box with its ring of ports, in reading order. An index into it is a square. */
export const ACROSS = SIDE + 2;
export const ATOM = 1;

/** In place of the port that a ray leaves by. */
export const ABSORBED = 0;

export interface Ray {
  readonly port: number;
  /** `ABSORBED`, its own port if it was reflected, or another port. */
  readonly exit: number;
}

export const cellName = (cell: number): string => 'abcdefgh'[cell % SIDE] + (Math.floor(cell / SIDE) + 1);
export const squareOfCell = (cell: number): number => (Math.floor(cell / SIDE) + 1) * ACROSS + (cell % SIDE) + 1;

/** 0 to 3: left, foot, right, top. */
export const sideOf = (port: number): number => Math.floor((port - 1) / SIDE);

const INWARDS = [1, -ACROSS, -1, ACROSS];
const CORNERS = [0, ACROSS * (ACROSS - 1), ACROSS * ACROSS - 1, ACROSS - 1];

/** The step between squares of a ray that enters by this port. */
export const stepFrom = (port: number): number => INWARDS[sideOf(port)];
export const squareOfPort = (port: number): number =>
  CORNERS[sideOf(port)] + INWARDS[(sideOf(port) + 3) % 4] * (((port - 1) % SIDE) + 1);

/** A step at right angles to this one. */
export const asideOf = (step: number): number => (step === 1 || step === -1 ? ACROSS : 1);

/** The port on each square, or 0. */
export const PORT_AT = new Uint8Array(ACROSS * ACROSS);
for (const port of PORTS) PORT_AT[squareOfPort(port)] = port;

export function gridOf(atoms: readonly number[]): Uint8Array {
  const grid = new Uint8Array(ACROSS * ACROSS);
  for (const cell of atoms) grid[squareOfCell(cell)] = ATOM;
  return grid;
}

/** Returns the ray's exit. `path` gets each square after the port's, as far as the atom or port where it ends. */
export function trace(grid: Uint8Array, port: number, path?: number[]): number {
  let at = squareOfPort(port);
  let step = stepFrom(port);
  for (;;) {
    const ahead = at + step;
    const aside = asideOf(step);
    const onOneSide = grid[ahead + aside] === ATOM;
    const onTheOther = grid[ahead - aside] === ATOM;
    if (grid[ahead] === ATOM) {
      path?.push(ahead);
      return ABSORBED;
    }
    if (onOneSide || onTheOther) step = onOneSide && onTheOther ? -step : onOneSide ? -aside : aside;
    else {
      at = ahead;
      path?.push(at);
    }
    // A ray that turns before it has entered is still on its own port.
    if (PORT_AT[at]) return PORT_AT[at];
  }
}

/** The first of the ports whose ray tells two molecules apart, if any does. */
export function portThatDiffers(
  first: readonly number[],
  second: readonly number[],
  ports = PORTS,
): number | undefined {
  const [one, other] = [gridOf(first), gridOf(second)];
  return ports.find((port) => trace(one, port) !== trace(other, port));
}

/** The ray that entered or left by a port. */
export const rayAt = (rays: readonly Ray[], port: number): Ray | undefined =>
  rays.find((ray) => ray.port === port || ray.exit === port);

export const isJoined = ({ port, exit }: Ray): boolean => exit !== ABSORBED && exit !== port;

/** The letter that both ports of a joined ray show. */
export const letterOf = (rays: readonly Ray[], ray: Ray): string =>
  'ABCDEFGHJKLMNPQS'[rays.filter(isJoined).indexOf(ray)];
