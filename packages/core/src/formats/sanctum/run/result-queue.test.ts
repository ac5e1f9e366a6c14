import { expect, test } from "vitest";
import { Random } from "../../../base/random.js";
import { sanctumGenerate } from "../../../index.js";
import { openGenerator } from "../../../sanctum.js";
import { generateOperation } from "../operations/generate.js";
import { finish, TIDY } from "./finish.js";

const file = (content) => [{ name: "a.txt", content }];
const rows = (texts) => texts.map((text) => `\t${text}\n`).join("");
const PIECES = ["reed", "a longer piece", " ", "  ", "x\ty", "é", "青", "🦆", "\ufeff", "\x7f"];

test("a batch's results are their pieces joined as strings, and tidied", () => {
  const random = new Random(5);
  const text = () => Array.from({ length: random.between(1, 4) }, () => random.pick(PIECES)).join("");
  const content = `SEED\n${rows(["<A><*A><A>", "<A> <A>.", "<*A>"])}A\n${rows(Array.from({ length: 60 }, text))}`;
  const run = (options) => sanctumGenerate(file(content), { count: 1_500, ...options });
  const joined = run({ trace: true }).traces.map(([entry]) => entry.text);
  expect(joined.some((it) => it.startsWith("\ufeff"))).toBe(true);
  expect(run({ raw: true }).results).toEqual(joined);
  expect(run({}).results).toEqual(joined.map((it) => finish(it, TIDY)));
});

test("literals past those that stay encoded are written the same", () => {
  const texts = Array.from({ length: 100 }, (_, at) => `${"青".repeat(4_000)}${at}`);
  const { results } = sanctumGenerate(file(`SEED\n${rows(texts)}`), { count: 300 });
  const numbers = sanctumGenerate(file(`SEED\n${rows([...texts.keys()])}`), { count: 300 }).results;
  expect(results).toEqual(numbers.map((at) => texts[at]));
});

/** One result in a hundred is `rare`. With the seed, the first comes in the middle of a batch. */
function rarely(rare) {
  const files = (row) => file(`SEED\n${rows([...Array(99).fill("calm"), row])}LOOP\n\tx<LOOP>\n`);
  const before = sanctumGenerate(files("rare"), { seed: 2, count: 999 }).results.indexOf("rare");
  expect(Math.log2(before + 1) % 1).toBeGreaterThan(0);
  return { files: files(rare), before };
}

test("the results before a refusal come out before it", () => {
  const { files, before } = rarely("<LOOP>");
  let text = "";
  expect(() => {
    for (const chunk of generateOperation.render(files, { seed: 2, count: 999 }).chunks) text += chunk;
  }).toThrow("nested table calls");
  expect(text).toBe("calm\n".repeat(before));
});

test("a note waits until its result has been given", () => {
  const { files, before } = rarely("<GONE>");
  const generator = openGenerator(files, { seed: 2 });
  for (let made = 0; made < before; made++) generator.roll();
  expect(generator.notes()).toEqual([]);
  expect(generator.roll()).toBe("");
  expect(generator.notes()).toHaveLength(1);
});

test("text that is thrown away has a length limit of its own", () => {
  const run = (resultLength) => sanctumGenerate(file("SEED\n\tab<*A><*A>cd\nA\n\t12345\n"), {}, { resultLength });
  expect(run(5).results).toEqual(["abcd"]);
  expect(() => run(4)).toThrow("in A (a.txt, line 4)");
});
