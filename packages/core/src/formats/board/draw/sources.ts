// Where a thing's numbers stand in the file, for a page to point them out.

import type { Span } from "../../../base/span.js";
import type { Board } from "../model/board.js";
import type { Attributes } from "./element.js";

/** Each span as line:column:length. With none, there is no attribute. */
export function dataAt({ message }: Board, spans: readonly Span[]): Attributes {
  const places = spans.map(({ start, end }) => {
    const { line, column } = message.source.lines.position(start);
    return `${line}:${column}:${end - start}`;
  });
  return places.length > 0 ? { "data-at": places.join(" ") } : {};
}
