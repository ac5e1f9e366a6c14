// What is drawn on the board, from the bottom up.

import type { Markup } from "../../../report/markup.js";
import { type Board, DICE_NUMBERS, type Port, pipsOf } from "../model/board.js";
import { directionOf } from "../model/grid.js";
import { portTypeInWords } from "../query/describe.js";
import { entryInWords } from "../replay/move-words.js";
import type { PortState } from "../replay/position.js";
import { hexadecimal } from "../syntax/write.js";
import type { Canvas } from "./canvas.js";
import { element, path, tooltip, transformed } from "./element.js";
import type { Marker } from "./markers.js";
import { DEPARTURE, HALO, hexHalo } from "./piece-symbols.js";
import type { Scene } from "./scene.js";
import { dataAt } from "./sources.js";
import { INK, PAPER, portBadge, ROUTE_STYLE, SAND, terrainArt, token } from "./symbols.js";
import { harbourOf, type LandHex, pointOf, type View } from "./view.js";

const WATER_STYLE = { fill: "none", stroke: "#fff", "stroke-opacity": ".13" };
const BEACH_STYLE = { fill: SAND, stroke: SAND, "stroke-width": 6, "stroke-linejoin": "round" };

export function* layers(scene: Scene, view: View, canvas: Canvas, markers: readonly Marker[]): Iterable<Markup> {
  const { grid, layout } = scene.position;
  const route = layout.list("PP").map(({ coord }) => grid.hexPoint(coord));
  const sentPorts = new Map(layout.ports.map((port) => [port.edge, port]));
  const outline = canvas.outline(1);

  for (const centre of canvas.water) yield path(outline, { transform: canvas.moveTo(centre), ...WATER_STYLE });
  if (route.length > 0) {
    yield element("path", { d: [canvas.line(route), "Z"], ...ROUTE_STYLE }, tooltip("the pirate fleet's route"));
  }
  for (const { coord } of view.land) {
    yield path(outline, { transform: canvas.moveTo(grid.hexPoint(coord)), ...BEACH_STYLE });
  }
  for (const hex of view.land) yield drawHex(layout, canvas, hex);
  for (const port of view.ports) yield drawPort(layout, canvas, port, sentPorts.get(port.edge));
  yield* latestMove(scene, view, canvas);
  for (const { place, art, title, spans, piece } of markers) {
    const attributes = { class: piece?.kind ?? "marker", transform: canvas.moveTo(pointOf(grid, place)) };
    yield element("g", { ...attributes, ...dataAt(layout, spans) }, tooltip(title), art);
  }
}

function drawHex(layout: Board, canvas: Canvas, hex: LandHex): Markup {
  const { coord, terrain, dice } = hex;
  const { colour, emblem } = terrainArt()[terrain];
  const sent = layout.hexes.get(coord);
  // Of a revealed hex, the layout has only the coordinate: the terrain and number there are the fog's.
  const values =
    sent === undefined ? [] : sent === hex ? [sent, layout.terrainValue(sent), layout.diceValue(sent)] : [sent];
  const spans = values.map((value) => layout.spanOf(value));
  const contents = `${terrain}${dice === null ? "" : ` ${dice}`}${sent === hex ? "" : ", revealed"}`;
  return element(
    "g",
    { class: "hex", transform: canvas.moveTo(layout.grid.hexPoint(coord)), ...dataAt(layout, spans) },
    tooltip(`${hexadecimal(coord)} (${coord}): ${contents}`),
    path(canvas.outline(0.95), { fill: colour, stroke: "#0003" }),
    dice === null || !DICE_NUMBERS.includes(dice)
      ? transformed("scale(1.4)", emblem)
      : [transformed("translate(0 -20)", emblem), transformed("translate(0 7)", token(dice, pipsOf(dice)))],
  );
}

/** `sent` is the port that the layout has on that edge. */
function drawPort(layout: Board, canvas: Canvas, port: PortState, sent: Port | undefined): Markup {
  const { grid } = layout;
  const { type, edge, facing } = port;
  const harbour = harbourOf(grid, port);
  const piers = grid.ends(edge).map((node) => grid.nodePoint(node));
  const spans = sent?.type === type ? [layout.spanOf(sent.typeAt), layout.spanOf(sent.edgeAt)] : [];
  return element(
    "g",
    { class: "port", ...dataAt(layout, spans) },
    tooltip(`${portTypeInWords(type)} port on edge ${hexadecimal(edge)}, facing ${directionOf(facing)}`),
    path(canvas.line(piers.toSpliced(1, 0, harbour)), { fill: "none", stroke: PAPER, "stroke-width": 3 }),
    piers.map((pier) => element("circle", { transform: canvas.moveTo(pier), r: 4.5, fill: PAPER, stroke: INK })),
    transformed(canvas.moveTo(harbour), portBadge(type)),
  );
}

function* latestMove({ game, position }: Scene, { latest, departure }: View, canvas: Canvas): Iterable<Markup> {
  if (game?.latest === undefined) return;
  const { entry } = game.latest;
  const marks = [
    ["departure", departure, DEPARTURE],
    ["latest", latest, latest?.shape === "hex" ? hexHalo(canvas.outline(0.82)) : HALO],
  ] as const;
  for (const [name, place, art] of marks) {
    if (place === undefined) continue;
    const attributes = { class: name, transform: canvas.moveTo(pointOf(position.grid, place)) };
    yield element("g", { ...attributes, ...dataAt(position.layout, [entry]) }, tooltip(entryInWords(game, entry)), art);
  }
}
