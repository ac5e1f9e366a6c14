import { expect, test } from "vitest";
import { sanctumGenerate, sanctumList, WORKER_LIMITS } from "../../../index.js";

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("");
const file = (content) => [{ name: "a.txt", content }];

test("a trace shows each mask in words, or else by its bits", () => {
  const legend = "// 1 = Colour\n// 2 = Bird\n// 4 = Rare\n";
  const body = "--ORGANIZATION\n1,6\n, ,\n--VOCABULARY\nGrey,1\nEgret,6\n";
  const [steps] = sanctumGenerate(file(legend + body), { trace: true }).traces;
  expect(steps.map(({ table, maskInWords }) => [table, maskInWords])).toEqual([
    ["template", undefined],
    ["mask 1", "Colour"],
    ["mask 6", "Bird + Rare"],
  ]);
  const asText = (content) => sanctumGenerate(file(content), { trace: true, output: "text" });
  expect(asText(legend + body)).toContain('mask 6 (Bird + Rare) a.txt:9 "Egret"');
  expect(asText(body)).toContain('mask 1 a.txt:5 "Grey"\n    mask 6 (2 + 4) a.txt:6');
});

test("a note shows a mask in words", () => {
  const content = "// 1 = Colour\n// 2 = Bird\n// 4 = Rare\n--ORGANIZATION\n1,6\n, ,\n--VOCABULARY\nGrey,1\nEgret,2\n";
  expect(sanctumGenerate(file(content)).notes).toContain(
    "no word fits mask 6 (Bird + Rare) at a.txt:5, so its slot was left empty",
  );
});

test("a list compiles only the rows that its samples pick", () => {
  const entries = lines(3_000, (at) => `SEED${at}\n\t<BIG>\n`);
  const content = `${entries}BIG\n${lines(20_000, () => "\t<END>\n")}END\n\tend\n`;
  const { generators } = sanctumList(file(content), {}, WORKER_LIMITS);
  expect(generators.filter(({ sample }) => sample === "end")).toHaveLength(3_000);
});

test("appended rows follow a table's own, however many lists there are and though some are empty", () => {
  const appends = "\t\tA,false\n\t\t\tb\n\t\tA,false\n\t\tA,false\n\t\t\tc\n\t\t\td\n\t\tA,false\n";
  const rolled = (content) => sanctumGenerate(file(content), { count: 60 }).results;
  expect(rolled(`SEED\n\t<A>\n${appends}A\n\ta\n`)).toEqual(rolled("SEED\n\t<A>\nA\n\ta\n\tb\n\tc\n\td\n"));
});

test("rows past those that stay compiled roll the same", () => {
  const rolled = (row) => sanctumGenerate(file(`SEED\n${lines(400, row)}NIL\n\t<*>\n`), { count: 800 }).results;
  expect(rolled((at) => `\t${at}${"<NIL>".repeat(200)}\n`)).toEqual(rolled((at) => `\t${at}\n`));
});
