import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/helpers.js";
import { CodeWindow } from "./code-window.js";

const STOP = "$";

const covered = (window, from, to) => {
  window.cover(from, to);
  return String.fromCharCode(...window.codes.subarray(from - window.start, to + 1 - window.start));
};
const expected = (text, from, to) => text.slice(from, to).replace(/[\u0100-\uffff]/g, "\xff") + STOP;

test("a walk through a long text reads every stretch, in ASCII or not", () => {
  const plain = Array.from({ length: 20_000 }, (_, line) => `line ${line}\n`).join("");
  const text = `${plain}é\ud83d${plain}Ω😀${plain}`;
  const window = new CodeWindow(text, STOP.charCodeAt(0));
  const stretches = Array.from({ length: Math.ceil(text.length / 97) }, (_, at) => [
    97 * at,
    Math.min(text.length, 97 * (at + 1)),
  ]);
  expect(stretches.filter(([from, to]) => covered(window, from, to) !== expected(text, from, to))).toEqual([]);
});

test("stretches can be read in any order, and no stop is left behind", () => {
  const offset = fc.nat(60);
  fc.assert(
    fc.property(fc.string({ unit: "binary", minLength: 60 }), fc.array(fc.tuple(offset, offset)), (text, stretches) => {
      const window = new CodeWindow(text, STOP.charCodeAt(0));
      for (const [from, to] of stretches.map((pair) => pair.toSorted((a, b) => a - b))) {
        expect(covered(window, from, to)).toBe(expected(text, from, to));
      }
    }),
    SEEDED,
  );
});

test("a window that has let go of a long stretch reads on", () => {
  const text = "0123456789".repeat(3000);
  const window = new CodeWindow(text, STOP.charCodeAt(0));
  expect(covered(window, 0, 20_000)).toBe(expected(text, 0, 20_000));
  window.shrink();
  expect(window.codes.length).toBeLessThan(100);
  expect(covered(window, 0, 5)).toBe("01234$");
});
