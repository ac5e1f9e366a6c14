// The artwork. Each terrain has an emblem as well as a colour, so that the board reads in grey too.
// Every shape is drawn around the origin, about 22 pixels across.

import { once } from "../../../base/remembered.js";
import { type Markup, markup } from "../../../report/markup.js";
import type { PortType, Terrain } from "../model/board.js";
import { type Attributes, element, path, transformed } from "./element.js";

export const INK = "#20262e";
export const PAPER = "#fdf8ec";
export const SEA = "#2f6f9f";
export const SAND = "#eadbb0";
const RED = "#b3261e";
export const YELLOW = "#ffe27a";

export const INKED: Attributes = { stroke: INK, "stroke-width": 1.3, "stroke-linejoin": "round" };
const SILHOUETTE = { fill: INK, stroke: "#fff", "stroke-width": 1.4, "stroke-linejoin": "round" };

export const ROUTE_STYLE: Attributes = {
  fill: "none",
  ...line(PAPER, 2.5),
  "stroke-dasharray": "7 6",
  "stroke-linejoin": "round",
};

export function line(stroke: string, width: number): Attributes {
  return { stroke, "stroke-width": width };
}

export function together(...shapes: readonly Markup[]): Markup {
  return markup`${shapes}`;
}

export function boldText(text: string | number, y: number, size: number): Markup {
  return element("text", { y, "font-size": size, "font-weight": 700 }, text);
}

const BRICKS = [
  "M-5-8h10v4.6h-10z",
  "M-10.5-2.3h10v4.6h-10zM.5-2.3h10v4.6h-10z",
  "M-10.5 3.4h4.5v4.6h-4.5zM-5 3.4h10v4.6h-10zM6 3.4h4.5v4.6h-4.5z",
];
const GRAINS = [
  "M0-11q3.5 4 0 8q-3.5-4 0-8",
  "M0 1q0-6 7-6q0 6-7 6M0 1q0-6-7-6q0 6 7 6",
  "M0 7q0-6 7-6q0 6-7 6M0 7q0-6-7-6q0 6 7 6",
];
const FLEECE = "M-6 4a4 4 0 0 1-2-7.5A4 4 0 0 1-1-6a4 4 0 0 1 6.5 3A4 4 0 0 1 3 4q-4.5 2-9 0z";
const CACTUS = "M0 9V-9M0 3H-3q-3.5 0-3.5-3.5V-3M0 0H3q3.5 0 3.5-3.5V-6";
const SPARKLES = "M-2-10Q-1-1 8 0Q-1 1-2 10Q-3 1-12 0Q-3-1-2-10M8-10q.4 3.6 4 4q-3.6 .4-4 4q-.4-3.6-4-4q3.6-.4 4-4";
const WISPS = "M-9-6q3-3 6 0t6 0 6 0M-11 0q3-3 6 0t6 0 6 0M-7 6q3-3 6 0t6 0 6 0";

export const terrainArt: () => Record<Exclude<Terrain, "water">, { colour: string; emblem: Markup }> = once(() => ({
  clay: { colour: "#d0794c", emblem: path(BRICKS, { fill: "#7a2f12" }) },
  ore: {
    colour: "#a0a6b4",
    emblem: together(
      path("M-12 8-3-9 2.5 1 5.5-4 12 8z", { fill: "#3d4456" }),
      path("M-3-9 0-3.5-2-4.5-3.5-2.5-6-3.4z", { fill: "#fff" }),
    ),
  },
  sheep: {
    colour: "#a9d36f",
    emblem: together(
      path("M-5 3v6M3 3v6", line("#2d3a1c", 1.8)),
      path(FLEECE, { fill: "#fff", stroke: "#2d3a1c" }),
      element("ellipse", { cx: 8, cy: -3, rx: 3.4, ry: 2.7, fill: "#2d3a1c" }),
    ),
  },
  wheat: {
    colour: "#f0c752",
    emblem: together(path("M0 11V-4", line("#7d5706", 1.5)), path(GRAINS, { fill: "#7d5706" })),
  },
  wood: { colour: "#4c9560", emblem: path("M0-11 6-3H3.5L9 5H1.6V10H-1.6V5H-9L-3.5-3H-6z", { fill: "#123d22" }) },
  desert: {
    colour: "#e3cfa4",
    emblem: path(CACTUS, { fill: "none", ...line("#7b6331", 3.4), "stroke-linecap": "round" }),
  },
  gold: {
    colour: "#f5a623",
    emblem: path(SPARKLES, { fill: "#fffbe0", stroke: "#6e4400", "stroke-linejoin": "round" }),
  },
  fog: {
    colour: "#dfe5ea",
    emblem: path(WISPS, { fill: "none", ...line("#66737f", 2.4), "stroke-linecap": "round" }),
  },
}));

export function robberArt(): Markup {
  return together(
    path("M0-14q7 3 5.5 11L9 12H-9L-5.5-3Q-7-11 0-14z", SILHOUETTE),
    path("M-3.2-6h2.2M1-6h2.2", line("#fff", 1.8)),
  );
}

export function pirateArt(): Markup {
  return together(
    path("M-14 5H14L9 12H-9zM1-15Q12-6 11 2H1zM-2-10V2H-11Q-8-5-2-10z", SILHOUETTE),
    path("M3.5-5.5l4 4m0-4-4 4", line("#fff", 1.2)),
  );
}

export function cardArt(): Markup {
  return together(
    element("rect", { x: -6.5, y: -9, width: 13, height: 18, rx: 2, fill: YELLOW, ...line(INK, 1.3) }),
    path("M-3.5-4h7m-7 4h7m-7 4h4", line(INK, 1.3)),
  );
}

export function starArt(): Markup {
  return path("M0-11 3.2-4 10.5-3.4 5 1.7 6.5 9 0 5.3-6.5 9-5 1.7-10.5-3.4-3.2-4z", {
    fill: "#7fe3a0",
    ...INKED,
  });
}

const LIST_COLOURS = ["#d9b38c", "#d3b5ff", "#ffaaa0"];

/** A member of one of the lists `N1` to `N9` (round) or `E1` to `E9` (square). */
export function listMark(key: string): Markup {
  const fill = LIST_COLOURS[Number(key[1]) - 1] ?? PAPER;
  const rx = key.startsWith("N") ? 10 : 3;
  return together(
    element("rect", { x: -10, y: -10, width: 20, height: 20, rx, fill, ...line(INK, 1.3) }),
    boldText(key, 3.5, 9.5),
  );
}

/** A number token, with a pip for each roll in 36 that gives it. */
export function token(dice: number, pips: number): Markup {
  const dots = Array.from({ length: pips }, (_, pip) =>
    element("circle", { cx: (pip - (pips - 1) / 2) * 3.8, cy: 8, r: 1.3 }),
  );
  return together(
    element("circle", { r: 15, fill: PAPER, stroke: "#0005" }),
    element("g", { fill: pips === 5 ? RED : INK }, boldText(dice, 3.5, 15), dots),
  );
}

export function portBadge(type: PortType): Markup {
  if (type === "generic") {
    return together(element("circle", { r: 17, fill: PAPER, ...line(INK, 1.3) }), boldText("3:1", 4.5, 13));
  }
  const { colour, emblem } = terrainArt()[type];
  return together(
    element("circle", { r: 17, fill: PAPER, ...line(colour, 3) }),
    transformed("translate(0 -5.5) scale(.72)", emblem),
    boldText("2:1", 12, 10),
  );
}
