import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/helpers.js";
import { CodeWindow } from "./code-window.js";

const covered = (window, from, to) => {
  window.cover(from, to);
  return String.fromCharCode(...window.codes.subarray(from - window.start, to - window.start));
};

test("a walk through a long text reads every stretch, in ASCII or not", () => {
  const plain = Array.from({ length: 20_000 }, (_, line) => `line ${line}\n`).join("");
  const text = `${plain}é\ud83d${plain}Ω😀${plain}`;
  const window = new CodeWindow(text);
  let read = "";
  for (let at = 0; at < text.length; at += 97) read += covered(window, at, Math.min(text.length, at + 97));
  expect(read === text).toBe(true);
});

test("stretches can be read in any order", () => {
  const offset = fc.nat(60);
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 60 }), fc.array(fc.tuple(offset, offset)), (text, stretches) => {
      const window = new CodeWindow(text);
      for (const [from, to] of stretches.map((pair) => pair.toSorted((a, b) => a - b))) {
        expect(covered(window, from, to)).toBe(text.slice(from, to));
      }
    }),
    SEEDED,
  );
});
