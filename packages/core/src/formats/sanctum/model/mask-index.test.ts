import { expect, test } from "vitest";
import { Random } from "../../../base/random.js";
import { MaskIndex } from "./mask-index.js";

const indexOf = (masks: number[], spend = (_steps: number): void => undefined): MaskIndex =>
  new MaskIndex(
    masks.map((mask) => ({ mask })),
    spend,
  );

test("it finds the words that have every bit of a mask, however wide", () => {
  const random = new Random(1);
  const maskOf = (bits: number): number =>
    Number(Array.from({ length: bits }, () => 1n << BigInt(random.between(0, 52))).reduce((all, it) => all | it, 0n));
  const masks = Array.from({ length: 500 }, () => maskOf(random.between(0, 40)));
  masks.push(...masks.slice(0, 50));
  const index = indexOf(masks);
  for (let tries = 0; tries < 200; tries++) {
    const slot = BigInt(maskOf(tries % 5));
    const expected = [...masks.keys()].filter((at) => masks[at] !== 0 && (BigInt(masks[at]!) & slot) === slot);
    expect(index.find(Number(slot), masks.length).sort((a, b) => a - b)).toEqual(expected);
    expect(index.find(Number(slot), 3)).toHaveLength(Math.min(3, expected.length));
  }
});

test("finding a word for each of eight times as many masks takes at most twelve times the steps", () => {
  const stepsFor = (count: number): number => {
    const masks = Array.from({ length: count }, (_, at) => at + 1);
    let steps = 0;
    const index = indexOf(masks, (more) => {
      steps += more;
    });
    steps = 0;
    for (const mask of masks) index.find(mask, 1);
    return steps;
  };
  expect(stepsFor(8192) / stepsFor(1024)).toBeLessThan(12);
});
