import { clipped } from "../../../base/words.js";
import { type Markup, markup } from "../../../report/markup.js";
import type { Shape } from "../model/grid.js";
import { setUpInWords } from "../query/describe.js";
import { Canvas } from "./canvas.js";
import { captionOf } from "./caption.js";
import { element, startTag, tooltip, transformed } from "./element.js";
import { coordinates, radiusFor } from "./labels.js";
import { layers } from "./layers.js";
import { ART_WIDTH, legendOf } from "./legend.js";
import { markersOf } from "./markers.js";
import { RANKS_NOTE, rankBadges } from "./ranks.js";
import type { Scene } from "./scene.js";
import { INK, PAPER, SEA } from "./symbols.js";
import { boxedText, FONT_SIZE, widthOf, wrapped } from "./text.js";
import { View } from "./view.js";

const MARGIN = 16;
const NARROWEST = 560;
/** Text keeps to this width, so that it can be read where a wide picture scrolls. */
const WIDEST_TEXT = 800;
const TITLE_SIZE = 17;
/** How much wider bold text is. */
const BOLD = 1.15;
const CAPTION_LINE = 19;
const LEGEND_ROW = 34;

/** The board between its caption and its legend. It has no id, style sheet or font of its own, so suits any page. */
export function* drawScene(scene: Scene, labels: readonly Shape[], ranks = 0): Iterable<string> {
  const { position } = scene;
  const { layout } = position;
  const view = new View(scene);
  const canvas = new Canvas(layout, view, radiusFor(labels));
  const markers = markersOf(scene, view, canvas);
  const { box } = canvas;
  const innerWidth = Math.ceil(Math.max(NARROWEST, box.width));
  const textWidth = Math.min(innerWidth, WIDEST_TEXT);
  const width = innerWidth + 2 * MARGIN;
  const title = `${clipped(layout.message.game, 40)}: ${setUpInWords(layout)}`;
  const caption = [...captionOf(scene, view), ...(ranks > 0 ? [RANKS_NOTE] : [])];
  const notes = caption.flatMap((paragraph) => wrapped(paragraph, textWidth));
  const boardTop = MARGIN + 26 + CAPTION_LINE * notes.length;
  const legend = legendOf(scene, view, markers, labels, textWidth);
  const legendTop = boardTop + box.height + MARGIN / 2;
  const height = Math.ceil(legendTop + LEGEND_ROW * ((legend.at(-1)?.row ?? -1) + 1) + MARGIN / 2);

  yield startTag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    // A page must not shrink labels, nor pieces by much.
    class: ["board", labels.length > 0 && " labelled", view.pieces.length > 0 && " played"],
    role: "img",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": "system-ui,sans-serif",
    "font-size": FONT_SIZE,
    fill: INK,
  });
  const titleSize = Math.min(TITLE_SIZE, (FONT_SIZE * textWidth) / (BOLD * widthOf(title)));
  yield* [
    tooltip(title),
    element("desc", {}, caption.join(" ")),
    element("rect", { width, height, rx: 10, fill: PAPER }),
    boxedText(title, MARGIN, MARGIN + 14, innerWidth, { "font-size": titleSize, "font-weight": 700 }),
    ...notes.map((note, at) =>
      boxedText(note, MARGIN, MARGIN + 34 + CAPTION_LINE * at, innerWidth, { fill: "#56606b" }),
    ),
    element("rect", { x: MARGIN, y: boardTop, width: innerWidth, height: box.height, rx: 6, fill: SEA }),
  ].map(onNewLine);

  yield `\n${startTag("svg", {
    x: (width - box.width) / 2,
    y: boardTop,
    width: box.width,
    height: box.height,
    viewBox: markup`${box.left} ${box.top} ${box.width} ${box.height}`,
    "text-anchor": "middle",
  })}`;
  for (const layer of layers(scene, view, canvas, markers)) yield onNewLine(layer);
  if (ranks > 0) for (const badge of rankBadges(position, canvas, ranks)) yield onNewLine(badge);
  for (const shape of labels) {
    for (const label of coordinates(shape, position, view, canvas, markers)) yield onNewLine(label);
  }
  yield "\n</svg>";

  for (const { name, art, x, row, nameWidth } of legend) {
    const place = markup`translate(${MARGIN + x + 15} ${legendTop + LEGEND_ROW * (row + 0.5)})`;
    const symbol = element("g", { "text-anchor": "middle" }, art);
    yield onNewLine(transformed(place, symbol, boxedText(name, ART_WIDTH - 15, 4.5, nameWidth)));
  }
  yield "\n</svg>\n";
}

function onNewLine({ text }: Markup): string {
  return `\n${text}`;
}
