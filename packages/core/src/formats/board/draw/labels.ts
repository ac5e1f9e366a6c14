// Coordinates on the board. A hex's label is a dark hexagon within it, a node's is an oval on the corner, and an edge's
// is a bar along the side. Where something stands on the place, the label moves beside it.

import { type Markup, markup, type Part } from "../../../report/markup.js";
import type { Shape } from "../model/grid.js";
import type { Position } from "../replay/position.js";
import type { Canvas } from "./canvas.js";
import { element, path } from "./element.js";
import type { Marker } from "./markers.js";
import { INK, line, together } from "./symbols.js";
import { pointOf, type View } from "./view.js";

const FONT = { "font-size": 12, "font-weight": 600, "font-family": "ui-monospace,monospace" };
const DIGIT_WIDTH = 7.3;
const OVAL_HALF_HEIGHT = 11;
const BAR_HALF_HEIGHT = 7.5;
/** From a hex's centre down to its label, which clears the dice number. */
const HEX_LABEL_DROP = 32;
/** From the middle of a piece to the rim of the label beside it. */
const CLEARANCE = { node: 17, edge: 15.5 };

/** Symbols and labels keep their size, so the hexes grow to give them room. */
export function radiusFor(labels: readonly Shape[]): number {
  const [nodes, edges] = [labels.includes("node"), labels.includes("edge")];
  if (nodes && edges) return 100;
  if (nodes || edges) return 82;
  return labels.length > 0 ? 68 : 56;
}

export function label(shape: Shape, text: string): Markup {
  const half = halfWidthOf(shape, text);
  const light = { fill: "#fff", ...line(INK, 1) };
  const digits = element("text", { y: 4.2, ...FONT, fill: shape === "hex" ? "#fff" : INK }, text);
  switch (shape) {
    case "hex": {
      const outline = markup`M${-half} 0l5-8H${half - 5}l5 8-5 8H${5 - half}z`;
      return together(path(outline, { fill: INK, ...line("#fff", 1) }), digits);
    }
    case "node":
      return together(element("ellipse", { rx: half, ry: OVAL_HALF_HEIGHT, ...light }), digits);
    case "edge": {
      const bar = { x: -half, y: -BAR_HALF_HEIGHT, width: 2 * half, height: 2 * BAR_HALF_HEIGHT };
      return together(element("rect", { ...bar, ...light, fill: "#fff6c9" }), digits);
    }
  }
}

/** Every hex in view; or the nodes or edges of the land, and on a sea board of the water too, where ships go. */
export function* coordinates(
  shape: Shape,
  { grid, layout }: Position,
  view: View,
  canvas: Canvas,
  markers: readonly Marker[],
): Iterable<Markup> {
  const water = canvas.water
    .filter((centre) => canvas.inView(centre))
    .map((centre) => grid.hexAt(centre))
    .filter((coord) => grid.isHex(coord));
  const hexes = [...view.land.map(({ coord }) => coord), ...(shape === "hex" || layout.isSea ? water : [])];
  const coords =
    shape === "hex" ? hexes : hexes.flatMap((coord) => (shape === "node" ? grid.corners(coord) : grid.sides(coord)));
  const taken = new Set(markers.flatMap(({ place }) => (place.shape === shape ? place.coord : [])));
  if (shape === "hex") {
    for (const { coord } of view.land) taken.add(coord);
    for (const { edge, facing } of view.ports) taken.add(grid.portHexes(edge, facing).sea);
  }
  for (const coord of new Set(coords)) {
    const point = pointOf(grid, { shape, coord });
    if (coord < 0 || !canvas.inView(point)) continue;
    const text = coord.toString(16).padStart(2, "0");
    const turn = shape === "edge" && canvas.alongEdge(coord);
    const shift = taken.has(coord) && aside(canvas, shape, coord, text);
    const transform = [canvas.moveTo(point), turn, shift];
    yield element("g", { class: `${shape}-label`, transform, "pointer-events": "none" }, label(shape, text));
  }
}

function halfWidthOf(shape: Shape, text: string): number {
  return (DIGIT_WIDTH * text.length) / 2 + (shape === "edge" ? 2.5 : 5);
}

/** A `transform` that moves a label clear of what stands on its place. */
function aside(canvas: Canvas, shape: Shape, coord: number, text: string): Part {
  if (shape === "hex") return markup`translate(0 ${HEX_LABEL_DROP})`;
  if (shape === "edge") return markup`translate(0 ${CLEARANCE.edge + BAR_HALF_HEIGHT})`;
  const { x, y } = canvas.inwardFrom(coord);
  const [across, down] = [CLEARANCE.node + halfWidthOf(shape, text), CLEARANCE.node + OVAL_HALF_HEIGHT];
  return markup`translate(${x * across} ${y * down})`;
}
