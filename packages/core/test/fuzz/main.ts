// `npm run fuzz -- [COUNT] [FIRST]` tries that many numbered inputs. A number always gives the same input.

import { auditHolds, auditMutant } from "./audit-invariants.js";
import { configurationHolds, configurationMutant } from "./configuration-invariants.js";
import { holdsFor } from "./invariants.js";
import { mutant, seedTexts } from "./mutate.js";

const MOST_FAILURES = 10;

const [count = 1_000_000, first = 0] = process.argv.slice(2).map(Number);
const texts = seedTexts("../../examples");

function failureOf(text, number) {
  try {
    holdsFor(text, number);
    auditHolds(auditMutant(number));
    configurationHolds(configurationMutant(number), number);
    return undefined;
  } catch (error) {
    return error;
  }
}

/** Drops ever smaller stretches for as long as the same failure stays. */
function shrunk(text, number, message) {
  let small = text;
  for (let length = 64; length >= 1; length /= 2) {
    for (let at = 0; at < small.length; ) {
      const shorter = small.slice(0, at) + small.slice(at + length);
      if (failureOf(shorter, number)?.message === message) small = shorter;
      else at += length;
    }
  }
  return small;
}

let failures = 0;
let slowest = 0;
let tried = 0;
for (; tried < count && failures < MOST_FAILURES; tried++) {
  const number = first + tried;
  const text = mutant(texts, number);
  const start = performance.now();
  const failure = failureOf(text, number);
  slowest = Math.max(slowest, performance.now() - start);
  if (failure === undefined) continue;
  failures++;
  console.log(
    `input ${number}: ${failure.stack.split("\n").slice(0, 2).join("")}\n  ${JSON.stringify(shrunk(text, number, failure.message))}`,
  );
}
console.log(`${tried} inputs, ${failures} failures; the slowest took ${Math.round(slowest)} ms`);
process.exitCode = failures > 0 ? 1 : 0;
