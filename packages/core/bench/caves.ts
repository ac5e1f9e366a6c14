import { SampleSections } from "../src/cave/sample/sections.js";

const BYTES_PER_PARTY = 3880;

/** A cave like the course's generated ones: every time written as `4.00`, and about half the creatures overloaded. */
export function courseLikeCave(bytes: number): string {
  const shape = {
    seed: 1,
    parties: Math.round(bytes / BYTES_PER_PARTY),
    contention: false,
    decimalTimes: true,
    spareIndices: 0,
  };
  const text = `${[...new SampleSections(shape).lines()].join("\n")}\n`;
  return text.replace(/^(c : \d*[0-6] (?::[^:]*){5}:)[^:]*/gm, "$1   1 ");
}
