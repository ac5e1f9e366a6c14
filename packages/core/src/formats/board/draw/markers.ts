// Everything that stands on a node, an edge or a hex.

import { once } from "../../../base/remembered.js";
import type { Span } from "../../../base/span.js";
import { type Markup, markup } from "../../../report/markup.js";
import type { Shape } from "../model/grid.js";
import { shapeOfList } from "../model/parts.js";
import type { Place } from "../replay/game.js";
import { placeInWords, seatInWords } from "../replay/move-words.js";
import { shapeOf } from "../replay/pieces.js";
import type { EdgeReward } from "../replay/position.js";
import type { Piece, PieceKind } from "../syntax/moves.js";
import { hexadecimal } from "../syntax/write.js";
import type { Canvas } from "./canvas.js";
import { transformed } from "./element.js";
import { city, fortress, road, settlement, ship, site, village } from "./piece-symbols.js";
import type { Scene } from "./scene.js";
import { cardArt, listMark, pirateArt, robberArt, starArt } from "./symbols.js";
import type { View } from "./view.js";

/** The length of a road, as a part of its edge. */
const ROAD_SHARE = 0.5;
/** A ship's line runs under what stands at its ends. */
const STACKING: readonly Shape[] = ["edge", "node", "hex"];
/** Where a faulty game has several pieces in one place, each is moved this far from the one below. */
const STACK_STEP = 7;

const rewards = once(
  (): Readonly<Record<EdgeReward, { list: string; art: Markup }>> => ({
    "development card": { list: "CE", art: cardArt() },
    "victory point": { list: "VE", art: starArt() },
  }),
);

const pieceKeys = once(
  (): Readonly<Record<PieceKind, LegendKey>> => ({
    road: { name: "road", art: road(undefined, 28, "rotate(-30)") },
    ship: { name: "ship", art: ship(undefined, 0, "rotate(0)") },
    settlement: { name: "settlement", art: settlement(undefined) },
    city: { name: "city", art: city(undefined) },
    fortress: { name: "fortress, and its strength", art: fortress(undefined, 3) },
  }),
);
const villageKey = once((): LegendKey => ({ name: "village: its dice number, and its cloth", art: village(4, 5) }));

/** How the legend shows a kind of thing. */
export interface LegendKey {
  readonly name: string;
  readonly art: Markup;
}

export interface Marker {
  readonly place: Place;
  readonly art: Markup;
  readonly title: string;
  /** The numbers in the file that put it there, where those are known. */
  readonly spans: readonly Span[];
  readonly key: LegendKey;
  /** Set for a seat's piece. */
  readonly piece?: Piece;
}

/** From the bottom up. */
export function markersOf(scene: Scene, view: View, canvas: Canvas): Marker[] {
  const markers = [
    ...listed(scene),
    ...specialEdges(scene, view),
    ...villages(scene),
    ...view.pieces.map((piece) => pieceMarker(scene, canvas, piece)),
    ...robberAndPirate(scene, view),
  ];
  return STACKING.flatMap((shape) => markers.filter(({ place }) => place.shape === shape));
}

function plainMarker(place: Place, key: LegendKey, spans: readonly Span[], art = key.art): Marker {
  return { place, art, title: `${key.name} at ${hexadecimal(place.coord)}`, spans, key };
}

/** The lists that no move changes. */
function* listed({ position: { layout } }: Scene): Iterable<Marker> {
  for (const [list, items] of layout.lists) {
    const shape = shapeOfList(list);
    if (shape === undefined || shape === "hex" || list === "CE" || list === "VE") continue;
    const key =
      list === "LS"
        ? { name: "a seat's extra site", art: site(undefined) }
        : { name: `special ${shape} (${list})`, art: listMark(list) };
    for (const item of items) {
      yield plainMarker(
        { shape, coord: item.coord },
        key,
        [layout.spanOf(item)],
        list === "LS" ? site(item.at) : key.art,
      );
    }
  }
}

function* specialEdges({ position: { layout } }: Scene, view: View): Iterable<Marker> {
  for (const [name, { list, art }] of Object.entries(rewards())) {
    const sent = new Map(layout.list(list).map((item) => [item.coord, item]));
    for (const [coord, reward] of view.specialEdges) {
      const item = sent.get(coord);
      if (reward === name)
        yield plainMarker({ shape: "edge", coord }, { name, art }, item ? [layout.spanOf(item)] : []);
    }
  }
}

function* villages({ position }: Scene): Iterable<Marker> {
  for (const item of position.layout.villages) {
    const { coord, dice } = item;
    const cloth = position.cloth.get(coord) ?? 0;
    yield {
      place: { shape: "node", coord },
      art: village(dice, cloth),
      title: `village at ${hexadecimal(coord)}: dice number ${dice}, ${cloth} cloth`,
      spans: [position.layout.spanOf(item)],
      key: villageKey(),
    };
  }
}

function pieceMarker(scene: Scene, canvas: Canvas, piece: Piece): Marker {
  const { position, game } = scene;
  const { kind, player, coord } = piece;
  const shape = shapeOf(kind);
  const owner = seatInWords(game ?? { seats: [] }, player);
  const strength = kind === "fortress" ? `, strength ${position.strengthAt(coord)}` : "";
  const shift = STACK_STEP * position.pieces.at(shape, coord).indexOf(piece);
  const art = pieceArt(scene, canvas, piece);
  return {
    place: { shape, coord },
    art: shift > 0 ? transformed(markup`translate(${shift} ${shift})`, art) : art,
    title: `${kind} of ${owner} on ${placeInWords(position, { shape, coord })}${strength}`,
    spans: [piece],
    key: pieceKeys()[kind],
    piece,
  };
}

function pieceArt({ position }: Scene, canvas: Canvas, { kind, player, coord }: Piece): Markup {
  const length = 2 * Math.round((ROAD_SHARE * canvas.radius) / 2);
  switch (kind) {
    case "road":
      return road(player, length, canvas.alongEdge(coord));
    case "ship":
      return ship(player, canvas.radius, canvas.alongEdge(coord));
    case "settlement":
      return settlement(player);
    case "city":
      return city(player);
    case "fortress":
      return fortress(player, position.strengthAt(coord));
  }
}

function* robberAndPirate({ position: { grid, layout }, game }: Scene, view: View): Iterable<Marker> {
  const move = game?.latest?.entry.move;
  const marker = (name: "robber" | "pirate", coord: number, art: Markup, placement: string): Marker => {
    const sent = layout[name];
    const spans = move?.kind === name ? [move.span] : sent?.coord === coord ? [layout.spanOf(sent)] : [];
    return plainMarker({ shape: "hex", coord }, { name, art }, spans, transformed(placement, art));
  };
  const { robber, pirate, ports } = view;
  if (robber !== undefined) yield marker("robber", robber, robberArt(), "translate(-25 3)");
  if (pirate !== undefined) {
    const sharesHex = ports.some(({ edge, facing }) => grid.portHexes(edge, facing).sea === pirate);
    yield marker("pirate", pirate, pirateArt(), sharesHex ? "translate(0 -29) scale(.85)" : "scale(1.35)");
  }
}
