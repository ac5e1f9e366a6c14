// What touches what. Hexes, nodes and edges share their numbers, so a coordinate always comes with its kind.

import { Refusal } from "../../../base/refusal.js";
import { CLASSIC_GRID, type Grid, SEA_GRID, type Shape } from "../model/grid.js";
import { isKnownEncoding, SEA_ENCODING } from "../model/parts.js";
import { hexadecimal } from "../syntax/write.js";

/** The places that touch one. Those that the grid has no coordinate for are left out. */
export interface Neighbours {
  /** A hex's neighbours, clockwise from north-east; the three at a node; or the two beside an edge. */
  readonly hexes: number[];
  /** A hex's corners, clockwise from north; those one edge from a node; or an edge's ends. */
  readonly nodes: number[];
  /** A hex's sides, clockwise from north-east; those that meet at a node; or those that continue an edge. */
  readonly edges: number[];
}

/** The coordinates of one kind of board, whatever land it has. */
export interface BoardGeometry {
  /** Whether a number is the coordinate of a place of this kind. */
  is(kind: Shape, coord: number): boolean;
  neighbours(kind: Shape, coord: number): Neighbours;
  /** The middle of a place, with y pointing down, where a hex is 1 from its centre to a corner. */
  point(kind: Shape, coord: number): { x: number; y: number };
}

/** Encodings 1 and 2 are the classic boards, and 3 is the sea board. */
export function boardGeometry(encoding: number): BoardGeometry {
  if (!Number.isInteger(encoding) || !isKnownEncoding(encoding)) {
    throw new Refusal("invalid", `The encoding is ${encoding}, but must be 1, 2 or 3.`);
  }
  const grid = encoding === SEA_ENCODING ? SEA_GRID : CLASSIC_GRID;
  return {
    is: (kind, coord) => isPlace(grid, kind, coord),
    neighbours: (kind, coord) => neighboursOf(grid, kind, checked(grid, kind, coord)),
    point(kind, coord): { x: number; y: number } {
      const { x, y } = grid[`${kind}Point`](checked(grid, kind, coord));
      return { x: (x * Math.sqrt(3)) / 4, y: y / 4 };
    },
  };
}

export function isPlace(grid: Grid, kind: Shape, coord: number): boolean {
  if (!Number.isInteger(coord)) return false;
  if (kind === "hex") return grid.isHex(coord);
  return (kind === "node" ? grid.hexesAt(coord) : grid.hexesBeside(coord)).length > 0;
}

/** Gives the coordinate back, or refuses it. */
export function checked(grid: Grid, kind: Shape, coord: number): number {
  if (isPlace(grid, kind, coord)) return coord;
  const rules = grid === SEA_GRID ? SEA_RULES : CLASSIC_RULES;
  throw new Refusal("invalid", `${hexadecimal(coord)} (${coord}) is no ${kind}: ${rules[kind]}.`);
}

const SEA_RULES: Readonly<Record<Shape, string>> = {
  hex: "on a sea board, rows 1, 5, 9 and so on have hexes in even columns, and rows 3, 7, 11 in odd ones",
  node: "on a sea board, nodes are on even rows",
  edge: "on a sea board, an edge is on an even row, or between two hexes",
};

const CLASSIC_RULES: Readonly<Record<Shape, string>> = {
  hex: "on a classic board, a hex has two odd hexadecimal digits",
  node: "on a classic board, a node has one odd and one even hexadecimal digit",
  edge: "on a classic board, an edge has two hexadecimal digits that are not both odd",
};

export function neighboursOf(grid: Grid, kind: Shape, coord: number): Neighbours {
  const { hexes, nodes, edges } = around(grid, kind, coord);
  const existing = (shape: Shape, coords: number[]): number[] => coords.filter((it) => isPlace(grid, shape, it));
  return { hexes: existing("hex", hexes), nodes: existing("node", nodes), edges: existing("edge", edges) };
}

function around(grid: Grid, kind: Shape, coord: number): Neighbours {
  if (kind === "hex") return { hexes: grid.neighbours(coord), nodes: grid.corners(coord), edges: grid.sides(coord) };
  if (kind === "node") return ascending(grid.hexesAt(coord), grid.nodesNextTo(coord), grid.edgesAt(coord));
  const ends = grid.ends(coord);
  const edges = ends.flatMap((end) => grid.edgesAt(end)).filter((edge) => edge !== coord);
  return ascending(grid.hexesBeside(coord), ends, edges);
}

function ascending(hexes: number[], nodes: number[], edges: number[]): Neighbours {
  const sorted = (coords: number[]): number[] => coords.sort((a, b) => a - b);
  return { hexes: sorted(hexes), nodes: sorted(nodes), edges: sorted(edges) };
}
