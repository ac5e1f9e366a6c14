// The fixed shape of the classic boards: 37 cells in rows of 4, 5, 6, 7, 6, 5 and 4, with ports in fixed places.

/** On the wire, `HL` has the numbers that desert and water had before release 2.0. */
export const WIRE_DESERT = 0;
export const WIRE_WATER = 6;

/** Encoding 1 has its ports in these cells of `HL`. */
export const SMALL_BOARD_PORTS = [
  { cell: 0, edge: 0x27, facing: 3 },
  { cell: 2, edge: 0x5a, facing: 4 },
  { cell: 8, edge: 0x9c, facing: 4 },
  { cell: 21, edge: 0xcc, facing: 5 },
  { cell: 32, edge: 0xc9, facing: 6 },
  { cell: 35, edge: 0xa5, facing: 6 },
  { cell: 33, edge: 0x72, facing: 1 },
  { cell: 22, edge: 0x42, facing: 2 },
  { cell: 9, edge: 0x24, facing: 2 },
];

/** Encoding 2 lists the types of these in `PL`. */
export const LARGE_BOARD_PORTS = [
  { edge: 0x07, facing: 3 },
  { edge: 0x3a, facing: 4 },
  { edge: 0x7c, facing: 4 },
  { edge: 0xac, facing: 5 },
  { edge: 0xca, facing: 5 },
  { edge: 0xc7, facing: 6 },
  { edge: 0xa3, facing: 6 },
  { edge: 0x70, facing: 1 },
  { edge: 0x30, facing: 1 },
  { edge: 0x00, facing: 2 },
  { edge: 0x03, facing: 3 },
];

const ROWS = [
  [0x17, 0x39, 0x5b, 0x7d],
  [0x15, 0x37, 0x59, 0x7b, 0x9d],
  [0x13, 0x35, 0x57, 0x79, 0x9b, 0xbd],
  [0x11, 0x33, 0x55, 0x77, 0x99, 0xbb, 0xdd],
  [0x31, 0x53, 0x75, 0x97, 0xb9, 0xdb],
  [0x51, 0x73, 0x95, 0xb7, 0xd9],
  [0x71, 0x93, 0xb5, 0xd7],
];

const COORDS = ROWS.flat();

export type CellContent = "land" | "water" | "port";

export interface Cell {
  readonly index: number;
  readonly coord: number;
  /** What it must hold, by encoding. */
  readonly contents: Readonly<Record<number, CellContent>>;
}

export const CELLS: readonly Cell[] = ROWS.flatMap((coords, row) =>
  coords.map((coord, column) => {
    const index = COORDS.indexOf(coord);
    const endsRow = column === coords.length - 1;
    const isOnRim = row === 0 || row === ROWS.length - 1 || column === 0 || endsRow;
    const onRim = SMALL_BOARD_PORTS.some(({ cell }) => cell === index) ? "port" : "water";
    return { index, coord, contents: { 1: isOnRim ? onRim : "land", 2: endsRow ? "water" : "land" } };
  }),
);

/** The coordinates of a classic board's land, row by row. */
export function landOf(encoding: number): number[] {
  return CELLS.filter(({ contents }) => contents[encoding] === "land").map(({ coord }) => coord);
}

export function portPlacesOf(encoding: number): readonly { edge: number; facing: number }[] {
  return encoding === 1 ? SMALL_BOARD_PORTS : LARGE_BOARD_PORTS;
}

/** What a number of `HL` stands for, if anything. */
export function contentOf(number: number): CellContent | undefined {
  if (number >= WIRE_DESERT && number < WIRE_WATER) return "land";
  if (number === WIRE_WATER) return "water";
  return portIn(number) && "port";
}

export interface CellPort {
  readonly type: number;
  readonly facing: number;
}

/** 7 to 12 are generic ports by facing. Above that, the high digit is the facing and the low one the resource. */
export function portIn(number: number): CellPort | undefined {
  const isGeneric = number <= 12;
  const [type, facing] = isGeneric ? [0, number - 6] : [number & 15, number >> 4];
  return facing >= 1 && facing <= 6 && (isGeneric || (type >= 1 && type <= 5)) ? { type, facing } : undefined;
}

/** The inverse of `portIn`. */
export function numberOfPort({ type, facing }: CellPort): number {
  return type === 0 ? facing + 6 : facing * 16 + type;
}
