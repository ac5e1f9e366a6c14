import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/helpers.js";
import { LineCursor, LineIndex } from "./lines.js";

test("lines and positions agree with a plain split, in any order of asking, however many a reader has seen", () => {
  const pieces = fc.array(fc.constantFrom("\n", "\r", "\r\n", "\r\r\n", "a", "word ".repeat(20), "x".repeat(300)), {
    maxLength: 60,
    size: "max",
  });
  fc.assert(
    fc.property(pieces, fc.boolean(), fc.nat(30), (parts, backwards, seen) => {
      const text = parts.join("");
      const starts = [0, ...[...text.matchAll(/\r*\n|\r/g)].map((end) => end.index + end[0].length)];
      const lines = text
        .split(/\r*\n|\r/)
        .map((line, at) => ({ line: at + 1, start: starts[at], end: starts[at] + line.length }));
      const [byOffset, byLine] = [new LineIndex(text), new LineIndex(text)];
      for (const span of lines.slice(0, seen)) for (const index of [byOffset, byLine]) index.noteLine(span.line, span);
      for (const { line, start, end } of backwards ? lines.reverse() : lines) {
        expect(byOffset.position(start)).toEqual({ line, column: 1 });
        expect(byOffset.position(end)).toEqual({ line, column: end - start + 1 });
        expect(byLine.span(line)).toMatchObject({ start, end });
      }
    }),
    SEEDED,
  );
});

test("line ends of any kind are found after long stretches of another", () => {
  const runs = fc.array(fc.tuple(fc.constantFrom("\n", "\r", "\r\n"), fc.constantFrom(1, 2, 64, 65, 66, 200)), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(runs, (parts) => {
      const text = parts.map(([lineEnd, count]) => `${"x".repeat(1023)}${lineEnd}`.repeat(count)).join("");
      const lengths = [];
      for (const line = new LineCursor(text); line.advance(); ) lengths.push(line.end - line.start);
      expect(lengths).toEqual(text.split(/\r*\n|\r/).map((line) => line.length));
    }),
    SEEDED,
  );
});
