import { capitalised } from "../../../base/words.js";
import { markup } from "../../../report/markup.js";
import { TERRAINS } from "../model/board.js";
import type { Shape } from "../model/grid.js";
import { seatInWords } from "../replay/move-words.js";
import { MOST_SEATS } from "../syntax/moves.js";
import { element, path, transformed } from "./element.js";
import { label } from "./labels.js";
import type { LegendKey, Marker } from "./markers.js";
import { DEPARTURE, HALO, hexHalo, seatSwatch } from "./piece-symbols.js";
import type { Scene } from "./scene.js";
import { portBadge, ROUTE_STYLE, SEA, terrainArt, token } from "./symbols.js";
import { widthOf } from "./text.js";
import type { View } from "./view.js";

/** The room for an item's symbol, and that after its name. */
export const ART_WIDTH = 36;
const GAP = 16;

export interface LegendItem extends LegendKey {
  readonly x: number;
  readonly row: number;
  readonly nameWidth: number;
}

/** What this picture has, flowed into rows of a width. The seats, the board and the labels each start a row. */
export function legendOf(
  scene: Scene,
  view: View,
  markers: readonly Marker[],
  labels: readonly Shape[],
  width: number,
): LegendItem[] {
  const groups = [
    seatKeys(scene, view),
    [...moveKeys(view), ...markers.map(({ key }) => key), ...boardKeys(scene, view)],
    labels.map((shape) => ({ name: `${shape}, in hexadecimal`, art: label(shape, "a5") })),
  ];
  const items: LegendItem[] = [];
  let row = -1;
  for (const keys of groups) {
    let x = Number.POSITIVE_INFINITY;
    for (const [name, art] of new Map(keys.map(({ name, art }) => [capitalised(name), art]))) {
      const nameWidth = Math.min(widthOf(name) + GAP, width - ART_WIDTH);
      if (x + ART_WIDTH + nameWidth > width) [x, row] = [0, row + 1];
      items.push({ name, art, x, row, nameWidth });
      x += ART_WIDTH + nameWidth;
    }
  }
  return items;
}

/** Each seat that is taken, or has a piece. */
function seatKeys({ game }: Scene, { pieces }: View): LegendKey[] {
  if (game === undefined) return [];
  return Array.from({ length: MOST_SEATS }, (_, seat) => seat)
    .filter((seat) => game.seats[seat] || pieces.some(({ player }) => player === seat))
    .map((seat) => ({ name: seatInWords(game, seat), art: seatSwatch(seat) }));
}

function* moveKeys({ latest, departure }: View): Iterable<LegendKey> {
  const halo = latest?.shape === "hex" ? hexHalo(markup`M0-20 17-10V10L0 20-17 10V-10z`) : HALO;
  if (latest) yield { name: "latest move", art: transformed("scale(.55)", halo) };
  if (departure) yield { name: "where the ship was", art: transformed("scale(.65)", DEPARTURE) };
}

function* boardKeys({ position }: Scene, { land, ports }: View): Iterable<LegendKey> {
  for (const terrain of TERRAINS) {
    if (terrain === "water" || !land.some((hex) => hex.terrain === terrain)) continue;
    const { colour, emblem } = terrainArt()[terrain];
    const swatch = element("rect", { x: -14, y: -14, width: 28, height: 28, rx: 5, fill: colour });
    yield { name: terrain, art: markup`${swatch}${emblem}` };
  }
  if (land.some(({ dice }) => dice !== null)) {
    yield { name: "dice number; its dots are its chance in 36", art: transformed("scale(.82)", token(8, 5)) };
  }
  if (ports.length > 0) yield { name: "port", art: transformed("scale(.82)", portBadge("generic")) };
  if (position.layout.list("PP").length > 0) {
    const sea = element("rect", { x: -14, y: -9, width: 28, height: 18, rx: 4, fill: SEA });
    yield { name: "pirate's route", art: markup`${sea}${path("M-10 0H10", ROUTE_STYLE)}` };
  }
}
