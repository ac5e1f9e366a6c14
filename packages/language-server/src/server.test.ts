import { describe, expect, test } from "vitest";
import { applied, at, connect, range } from "../test/client.js";

const CAVE = "file:///game/cave.txt";
const SOUND = "p : 1 : Owls\nc : 2 : Elf : Wren : 1 : 1 : 1 : 1\n";
const UNTIDY = "P : 1 : Owls\nC : 2 : Elf : Wren : 1 : 1 : 1 : 1\n";
const soon = (get) => expect.poll(get, { timeout: 10_000, interval: 5 });

describe("findings", () => {
  test("come as a file is opened and edited, and go as it is closed", async () => {
    const client = await connect();
    client.open(CAVE, UNTIDY);
    await soon(() => client.codes(CAVE)).toEqual(["cave/uppercase-flag", "cave/uppercase-flag"]);
    client.change(CAVE, { range: range(0, 0, 1), text: "p" });
    await soon(() => client.published.get(CAVE)).toMatchObject([{ range: range(1, 0, 1), source: "lorecheck" }]);
    client.close(CAVE);
    await soon(() => client.codes(CAVE)).toEqual([]);
  });

  test.each([
    ["LF", "\n", 2],
    ["CRLF", "\r\n", 2],
    ["CR", "\r", 2],
    ["CR CR LF", "\r\r\n", 4],
  ])("are placed right after emoji, tabs, a byte order mark and %s", async (_, lineEnd, line) => {
    const client = await connect();
    const row = "\t🦉🦉\t<MISSING>";
    client.open("file:///a.txt", ["\ufeffSEED", "\t<B>", row, "B", "\tb", ""].join(lineEnd));
    const missing = () => client.published.get("file:///a.txt")?.find(({ code }) => code === "sanctum/undefined-table");
    await soon(() => missing()?.range.start.line).toBe(line);
    expect(row.slice(missing().range.start.character, missing().range.end.character)).toMatch(/^<?MISSING>?$/);
  });

  test("stay right when an edit joins a CR and an LF", async () => {
    const client = await connect();
    client.open(CAVE, UNTIDY.toLowerCase().replace("\n", "\r"));
    client.change(CAVE, { range: range(1, 0), text: "\n" }, { range: range(1, 0, 1), text: "C" });
    await soon(() => client.published.get(CAVE)).toMatchObject([{ range: range(1, 0, 1) }]);
  });

  test("are never sent for other text", async () => {
    const client = await connect();
    const others = ["Buy milk.\nCall the vet.\n", "", "P,1,Alice\nP,2,Bob\n"].map((text, at) => [
      `file:///${at}.txt`,
      text,
    ]);
    for (const [uri, text] of others) client.open(uri, text);
    client.open(CAVE, SOUND);
    client.change(CAVE, { text: UNTIDY });
    await soon(() => client.codes(CAVE)).toHaveLength(2);
    for (const [uri] of others) {
      expect(await client.ask("semanticTokens/full", uri)).toBeNull();
      expect(await client.ask("formatting", uri, { options: {} })).toBeNull();
    }
    expect([...client.published.keys()]).toEqual([CAVE]);
  });

  test("obey lorecheck.json as it changes, and a broken one is told of once", async () => {
    const client = await connect();
    const settings = "file:///game/lorecheck.json";
    client.open(CAVE, UNTIDY);
    client.open(settings, '{ "rules": { "cave/uppercase-flag": "error" } }');
    await soon(() => client.published.get(CAVE)?.[0].severity).toBe(1);
    client.change(settings, { text: '{ "exclude": ["cave.txt"] }' });
    await soon(() => client.codes(CAVE)).toEqual([]);
    client.change(settings, { text: '{ "rules": ' });
    await soon(() => client.codes(CAVE)).toHaveLength(2);
    client.change(settings, { text: '{ "rules": ' });
    await client.ask("foldingRange", CAVE);
    expect(client.messages).toEqual([expect.stringContaining("lorecheck.json")]);
  });

  test("follow an edit to another file of the generator", async () => {
    const client = await connect();
    client.open("file:///menu.txt", "An inn\n\tSEED\n\t\tinn.txt\n\t\tbeasts.txt\n");
    client.open("file:///inn.txt", "SEED\n\tThe <BEAST>\n");
    client.open("file:///beasts.txt", "BEAST\n\tFox\n\tHare\n");
    await soon(() => client.codes("file:///inn.txt")).toEqual([]);
    client.change("file:///beasts.txt", { range: range(0, 5), text: "S" });
    await soon(() => client.codes("file:///inn.txt")).toEqual(["sanctum/undefined-table"]);
  });

  test("say that a file is past a limit, and the server goes on", async () => {
    const client = await connect();
    const games = Array.from({ length: 30_000 }, (_, at) => `1028|game${at},5\n`);
    client.open(CAVE, SOUND.repeat(230_000));
    client.open("file:///wide.txt", `1084|isle,3,LH,[3,771,5,5\n${games.join("")}`);
    await soon(() => client.published.get(CAVE)?.[0].message).toContain("10 MiB in one file");
    await soon(() => client.published.get("file:///wide.txt")?.[0].message).toContain("100,000 hexes and pieces");
    expect(await client.ask("hover", "file:///wide.txt", { position: at(30_000, 0) })).toBeNull();
    client.change(CAVE, { text: UNTIDY });
    await soon(() => client.codes(CAVE)).toHaveLength(2);
  }, 30_000);
});

describe("code actions", () => {
  const actionsIn = async (text, context = {}) => {
    const client = await connect();
    client.open(CAVE, text);
    const actions = await client.ask("codeAction", CAVE, {
      range: range(0, 0),
      context: { diagnostics: [], ...context },
    });
    return actions.map(({ title, kind, isPreferred, edit }) => ({
      title,
      kind,
      isPreferred,
      text: applied(text, edit.changes[CAVE]),
    }));
  };

  test("fix one finding, ignore it, or fix all", async () => {
    expect(await actionsIn(UNTIDY)).toMatchObject([
      { kind: "quickfix", isPreferred: true, text: UNTIDY.replace("P", "p") },
      { title: "Ignore cave/uppercase-flag on this line", text: `// lorecheck-ignore cave/uppercase-flag\n${UNTIDY}` },
      { title: "Ignore cave/uppercase-flag in this file" },
      { kind: "source.fixAll.lorecheck", text: SOUND },
    ]);
  });

  test("are only those of the kind that was asked for", async () => {
    expect(await actionsIn(`\ufeff${UNTIDY}`, { only: ["source.fixAll"] })).toMatchObject([{ text: SOUND }]);
    expect(await actionsIn(SOUND, { only: ["source.fixAll"] })).toEqual([]);
  });
});

test("formatting lines up a cave's columns", async () => {
  const client = await connect();
  const text = "p:1:Owls\np:200:Wrens\n";
  client.open(CAVE, text);
  const lines = applied(text, await client.ask("formatting", CAVE, { options: {} })).split("\n");
  expect(lines[0].indexOf("Owls")).toBe(lines[1].indexOf("Wrens"));
});
