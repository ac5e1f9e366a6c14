// JSettlers' two coordinate systems. A coordinate is two digits: base 16 on classic boards, base 256 (row and column)
// on sea boards. Hexes, nodes and edges reuse the same numbers, so only context tells them apart.

/** Facings count from 1 in this order, and the tables below follow it. */
const DIRECTIONS = ["NE", "E", "SE", "SW", "W", "NW"] as const;
export const FACINGS: readonly number[] = [1, 2, 3, 4, 5, 6];

export const SHAPES = ["hex", "node", "edge"] as const;
export type Shape = (typeof SHAPES)[number];

/** The entry for a facing in a table of the six. */
export function forFacing<Entry>(table: readonly Entry[], facing: number): Entry {
  const entry = table[facing - 1];
  if (entry === undefined) throw new RangeError(`There is no facing ${facing}`);
  return entry;
}

export function directionOf(facing: number): string {
  return forFacing(DIRECTIONS, facing);
}

export function oppositeOf(facing: number): number {
  return ((facing + 2) % 6) + 1;
}

type Digits = readonly [high: number, low: number];

/** A place on the page, in quarters of a hex's width and of its radius. All places fall on whole numbers. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From a hex's centre to its corners, clockwise from north, and to the middles of its sides. */
export const CORNER_POINTS: readonly Point[] = [
  { x: 0, y: -4 },
  { x: 2, y: -2 },
  { x: 2, y: 2 },
  { x: 0, y: 4 },
  { x: -2, y: 2 },
  { x: -2, y: -2 },
];
export const SIDE_POINTS: readonly Point[] = [
  { x: 1, y: -3 },
  { x: 2, y: 0 },
  { x: 1, y: 3 },
  { x: -1, y: 3 },
  { x: -2, y: 0 },
  { x: -1, y: -3 },
];

/** From a node to its three edges and to their far ends: west, east, and then up or down. */
interface Fork {
  readonly toEdges: readonly Digits[];
  readonly toNodes: readonly Digits[];
}

/** On both grids, the edge to the west has the number of the node there, and the edge to the east this node's. */
function fork([high, low]: Digits, toThirdEdge: Digits, toThirdNode: Digits): Fork {
  return { toEdges: [[-high, -low], [0, 0], toThirdEdge], toNodes: [[-high, -low], [high, low], toThirdNode] };
}

const CLASSIC_FORKS = { down: fork([1, 1], [0, -1], [1, -1]), up: fork([1, 1], [-1, 0], [-1, 1]) };
const SEA_FORKS = { down: fork([0, 1], [1, 0], [2, 0]), up: fork([0, 1], [-1, 0], [-2, 0]) };

/** What a step gives when it leaves the grid. */
const OFF_GRID = -1;

export abstract class Grid {
  /** How many bits a digit has. */
  protected abstract readonly bits: number;
  protected abstract readonly toNeighbours: readonly Digits[];
  protected abstract readonly toSides: readonly Digits[];
  protected abstract readonly toCorners: readonly Digits[];

  protected abstract forkAt(node: number): Fork;
  abstract isHex(coordinate: number): boolean;
  abstract ends(edge: number): [number, number];
  abstract hexPoint(hex: number): Point;
  abstract nodePoint(node: number): Point;
  abstract edgePoint(edge: number): Point;
  /** The hex whose centre is at a point, if it has a coordinate. */
  abstract hexAt(point: Point): number;

  neighbours(hex: number): number[] {
    return this.toNeighbours.map((offset) => this.step(hex, offset));
  }

  sides(hex: number): number[] {
    return this.toSides.map((offset) => this.step(hex, offset));
  }

  corners(hex: number): number[] {
    return this.toCorners.map((offset) => this.step(hex, offset));
  }

  isNode(coordinate: number): boolean {
    return this.toCorners.some((offset) => this.isHex(this.step(coordinate, offset, -1)));
  }

  isEdge(coordinate: number): boolean {
    return this.toSides.some((offset) => this.isHex(this.step(coordinate, offset, -1)));
  }

  /** The hexes that have this node for a corner. None, if it is no node. */
  hexesAt(node: number): number[] {
    return this.toCorners.map((offset) => this.step(node, offset, -1)).filter((hex) => this.isHex(hex));
  }

  /** The hexes that have this edge for a side. None, if it is no edge. */
  hexesBeside(edge: number): number[] {
    return this.toSides.map((offset) => this.step(edge, offset, -1)).filter((hex) => this.isHex(hex));
  }

  /** The edges that meet at a node. */
  edgesAt(node: number): number[] {
    return this.forkAt(node).toEdges.map((offset) => this.step(node, offset));
  }

  /** The nodes one edge from a node. */
  nodesNextTo(node: number): number[] {
    return this.forkAt(node).toNodes.map((offset) => this.step(node, offset));
  }

  /** The hex that a port on this edge looks at, and the one that it stands in. */
  portHexes(edge: number, facing: number): { land: number; sea: number } {
    return {
      land: this.step(edge, forFacing(this.toSides, oppositeOf(facing)), -1),
      sea: this.step(edge, forFacing(this.toSides, facing), -1),
    };
  }

  protected digits(coordinate: number): Digits {
    const base = 1 << this.bits;
    return [Math.floor(coordinate / base), coordinate % base];
  }

  protected join(high: number, low: number): number {
    const base = 1 << this.bits;
    return high >= 0 && low >= 0 && high < base && low < base ? high * base + low : OFF_GRID;
  }

  protected step(coordinate: number, offset: Digits, sign = 1): number {
    if (coordinate < 0) return OFF_GRID;
    const high = coordinate >> this.bits;
    const low = coordinate - (high << this.bits);
    return sign > 0 ? this.join(high + offset[0], low + offset[1]) : this.join(high - offset[0], low - offset[1]);
  }
}

/** The high digit grows to the south-east, and the low one to the north-east. */
class ClassicGrid extends Grid {
  protected readonly bits = 4;
  protected readonly toNeighbours: readonly Digits[] = [
    [0, 2],
    [2, 2],
    [2, 0],
    [0, -2],
    [-2, -2],
    [-2, 0],
  ];
  protected readonly toSides: readonly Digits[] = [
    [0, 1],
    [1, 1],
    [1, 0],
    [0, -1],
    [-1, -1],
    [-1, 0],
  ];
  protected readonly toCorners: readonly Digits[] = [
    [0, 1],
    [1, 2],
    [2, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];

  protected forkAt(node: number): Fork {
    return node & 0x10 ? CLASSIC_FORKS.up : CLASSIC_FORKS.down;
  }

  isHex(coordinate: number): boolean {
    return coordinate > 0 && coordinate < 0x100 && (coordinate & 0x11) === 0x11;
  }

  ends(edge: number): [number, number] {
    const [a, b] = this.digits(edge);
    return (a + b) % 2 === 0 ? [this.join(a, b + 1), this.join(a + 1, b)] : [edge, this.join(a + 1, b + 1)];
  }

  hexPoint(hex: number): Point {
    const [a, b] = this.digits(hex);
    return { x: a + b, y: 3 * (a - b) };
  }

  edgePoint(edge: number): Point {
    return this.hexPoint(edge);
  }

  nodePoint(node: number): Point {
    const [a, b] = this.digits(node);
    return { x: a + b - 1, y: 3 * (a - b) + (a % 2 === 0 ? 1 : -1) };
  }

  hexAt({ x, y }: Point): number {
    return this.join((x + y / 3) / 2, (x - y / 3) / 2);
  }
}

class SeaGrid extends Grid {
  protected readonly bits = 8;
  protected readonly toNeighbours: readonly Digits[] = [
    [-2, 1],
    [0, 2],
    [2, 1],
    [2, -1],
    [0, -2],
    [-2, -1],
  ];
  protected readonly toSides: readonly Digits[] = [
    [-1, 0],
    [0, 1],
    [1, 0],
    [1, -1],
    [0, -1],
    [-1, -1],
  ];
  protected readonly toCorners: readonly Digits[] = [
    [-1, 0],
    [-1, 1],
    [1, 1],
    [1, 0],
    [1, -1],
    [-1, -1],
  ];

  protected forkAt(node: number): Fork {
    return ((node >> 9) + node) & 1 ? SEA_FORKS.down : SEA_FORKS.up;
  }

  isHex(coordinate: number): boolean {
    return (
      coordinate > 0 &&
      coordinate < 0x10000 &&
      (coordinate & 0x100) !== 0 &&
      (coordinate & 1) === ((coordinate >> 9) & 1)
    );
  }

  ends(edge: number): [number, number] {
    const [row, column] = this.digits(edge);
    return row & 1 ? [this.join(row - 1, column), this.join(row + 1, column)] : [edge, this.join(row, column + 1)];
  }

  hexPoint(hex: number): Point {
    const [row, column] = this.digits(hex);
    return { x: 2 * column, y: 3 * row };
  }

  edgePoint(edge: number): Point {
    const [row, column] = this.digits(edge);
    return { x: 2 * column + (row % 2 === 0 ? 1 : 0), y: 3 * row };
  }

  nodePoint(node: number): Point {
    const [row, column] = this.digits(node);
    return { x: 2 * column, y: 3 * row + ((row / 2 + column) % 2 === 1 ? 1 : -1) };
  }

  hexAt({ x, y }: Point): number {
    return this.join(y / 3, x / 2);
  }
}

export const CLASSIC_GRID: Grid = new ClassicGrid();
export const SEA_GRID: Grid = new SeaGrid();
