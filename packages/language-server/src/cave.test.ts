import { expect, test } from "vitest";
import { applied, at, connect, range } from "../test/client.js";

const URI = "file:///game/cave.txt";
const LINES = [
  "// The owls",
  "// and their wands",
  "p : 1 : Owls",
  "c : 2 : 🦉 : Wren : 1 : 7 : 3 : 40",
  "c : 3 : Imp : Soot : 1 : 7 : 3 : 40",
  "a : 4 : Wand : 2",
  "j : 5 : Dig : 2 : 8 : Wands : 2",
  "t : 6 : Tin : ",
];
const TEXT = LINES.join("\r\n");

async function ask(method, params) {
  const client = await connect();
  client.open(URI, TEXT);
  return client.ask(method, URI, params);
}

test("hover sets a job's needs against its pool", async () => {
  const hover = await ask("hover", { position: at(6, 9) });
  expect(hover.range).toEqual(range(6, 8, 11));
  expect(hover.contents.value).toContain("| Wands | 2 | 1 | 1 |");
});

test("definition leads from a reference to its record", async () => {
  expect(await ask("definition", { position: at(6, 14) })).toEqual([{ uri: URI, range: range(3, 4, 5) }]);
});

test("references are placed right after an emoji", async () => {
  const places = await ask("references", { position: at(2, 4), context: { includeDeclaration: false } });
  expect(places.map((place) => place.range)).toEqual([range(3, 20, 21), range(4, 21, 22)]);
});

test("rename changes each spelling of a type", async () => {
  const { changes } = await ask("rename", { position: at(5, 9), newName: "Rod" });
  expect(applied(TEXT, changes[URI])).toBe(TEXT.replaceAll("Wand", "Rod"));
});

test("a rename that would collide is refused with the reason", async () => {
  await expect(ask("rename", { position: at(3, 4), newName: "3" })).rejects.toThrow('used by Imp "Soot" on line 5');
});

test("completion offers creatures on a half-written line", async () => {
  expect((await ask("completion", { position: at(7, 14) })).items).toMatchObject([
    { label: "2", detail: '🦉 "Wren"', textEdit: { range: range(7, 14), newText: "2" } },
    { label: "3" },
    { label: "0" },
  ]);
});

test("hints name the creatures in a range", async () => {
  expect(await ask("inlayHint", { range: { start: at(5, 0), end: at(7, 0) } })).toMatchObject([
    { position: at(5, 16), label: "Wren" },
    { position: at(6, 15), label: "Wren" },
  ]);
});

test("tokens colour a record's fields", async () => {
  const client = await connect();
  client.open(URI, TEXT);
  const { data } = await client.ask("semanticTokens/range", URI, { range: range(2, 0, 12) });
  const type = (name) => client.capabilities.semanticTokensProvider.legend.tokenTypes.indexOf(name);
  expect(data).toEqual([2, 0, 1, type("keyword"), 0, 0, 4, 1, type("class"), 1, 0, 4, 4, type("string"), 0]);
});

test("the outline has records under their kinds", async () => {
  const symbols = await ask("documentSymbol");
  expect(symbols.map(({ name }) => name)).toEqual(["Parties", "Creatures", "Artifacts", "Jobs", "Treasures"]);
  expect(symbols[1].children[1]).toMatchObject({
    name: "Soot",
    detail: "Imp 3, in Owls",
    selectionRange: range(4, 4, 5),
  });
});

test("runs of records and blocks of comments fold", async () => {
  expect(await ask("foldingRange")).toEqual([
    { startLine: 3, endLine: 4 },
    { startLine: 0, endLine: 1 },
  ]);
});
