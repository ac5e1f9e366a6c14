// Badges on the best free nodes.

import { counted } from "../../../base/words.js";
import type { Markup } from "../../../report/markup.js";
import { placeInWords } from "../replay/move-words.js";
import { Places } from "../replay/places.js";
import type { Position } from "../replay/position.js";
import type { Canvas } from "./canvas.js";
import { element, tooltip } from "./element.js";
import { INK, PAPER } from "./symbols.js";

export const RANKS_NOTE = "Dark badges rank the free nodes by production. Nodes with equal pips share a rank.";

/** The first `count` free nodes, and any that tie with the last of them. */
export function* rankBadges(position: Position, canvas: Canvas, count: number): Iterable<Markup> {
  const places = new Places(position);
  const free = Array.from(places.rankedNodes(), (node) => places.factsOf("node", node)).filter((it) => it.free);
  let rank = 0;
  for (const [at, { coord, pips }] of free.entries()) {
    if (pips !== free[at - 1]?.pips) rank = at + 1;
    if (rank > count || pips === 0) return;
    yield element(
      "g",
      { class: "rank", transform: canvas.moveTo(position.grid.nodePoint(coord)) },
      tooltip(`rank ${rank}, ${counted(pips, "pip")}: ${placeInWords(position, { shape: "node", coord })}`),
      element("circle", { r: 12, fill: INK, stroke: PAPER, "stroke-width": 2 }),
      element("text", { y: 4.5, fill: PAPER, "font-weight": 700 }, String(rank)),
    );
  }
}
