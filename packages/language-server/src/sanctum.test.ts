import { expect, test } from "vitest";
import { applied, at, connect, range } from "../test/client.js";

const [MENU, INN, BEASTS, POND] = ["menu", "inn", "beasts", "pond"].map((name) => `file:///tables/${name}.txt`);
const TEXTS = {
  [MENU]: "An inn\n\tSEED\n\t\tinn.txt\n\t\tbeasts.txt\nA beast\n\tBEAST\n\t\tbeasts.txt\n",
  [INN]: "SEED\r\r\n\t🦉\t<BEAST> and <*BEAST>\r\r\n",
  [BEASTS]: "\ufeffBEAST\r\n\tFox\r\n\tFox\r\n",
  [POND]: "// 1 = describes, 2 = creature\n--ORGANIZATION\n1,2\nThe , ,\n--VOCABULARY\nSlow,1\nNewt,2\n",
};
const ON_CALL = { position: at(2, 6) };

async function opened() {
  const client = await connect();
  for (const [uri, text] of Object.entries(TEXTS)) client.open(uri, text);
  return client;
}

test("a call leads to its table and to its other uses", async () => {
  const { ask } = await opened();
  expect(await ask("definition", INN, ON_CALL)).toEqual([{ uri: BEASTS, range: range(0, 1, 6) }]);
  expect(await ask("references", INN, { ...ON_CALL, context: { includeDeclaration: false } })).toEqual([
    { uri: INN, range: range(2, 5, 10) },
    { uri: INN, range: range(2, 18, 23) },
    { uri: MENU, range: range(5, 1, 6) },
  ]);
});

test("a rename edits every file, and one that would collide is refused with the reason", async () => {
  const { ask } = await opened();
  const { changes } = await ask("rename", INN, { ...ON_CALL, newName: "ANIMAL" });
  for (const [uri, text] of Object.entries(TEXTS)) {
    expect(applied(text, changes[uri] ?? [])).toBe(text.replaceAll("BEAST", "ANIMAL"));
  }
  await expect(ask("rename", INN, { ...ON_CALL, newName: "SEED" })).rejects.toThrow("SEED is already a table");
});

test("a bracket that was just typed is completed and closed", async () => {
  const { ask, change, capabilities } = await opened();
  expect(capabilities.completionProvider.triggerCharacters).toContain("<");
  change(INN, { range: range(2, 3), text: "<" });
  const { items } = await ask("completion", INN, { position: at(2, 4) });
  expect(items.map(({ textEdit }) => textEdit)).toContainEqual({ range: range(2, 4), newText: "BEAST>" });
});

test("hovers explain a call, a row and a mask", async () => {
  const { ask } = await opened();
  const said = async (uri, position) => (await ask("hover", uri, { position })).contents.value;
  expect(await said(INN, ON_CALL.position)).toBe(
    '**BEAST**: 2 rows in beasts.txt\n\n- "Fox"\n- "Fox"\n\nSample: "Fox"',
  );
  expect(await said(BEASTS, at(1, 2))).toContain("2 in 2 (100%)");
  expect(await said(POND, at(2, 2))).toContain("creature\n\nWords that fit: 1 of 2");
});

test("a configuration links to its files", async () => {
  const { ask } = await opened();
  expect((await ask("documentLink", MENU)).map(({ target }) => target)).toEqual([INN, BEASTS, BEASTS]);
  expect(await ask("definition", MENU, { position: at(2, 4) })).toEqual([{ uri: INN, range: range(0, 0) }]);
});

test("a file has tokens, an outline and folds", async () => {
  const { ask } = await opened();
  const { data } = await ask("semanticTokens/full", INN);
  expect(data.slice(5, 8)).toEqual([2, 4, 1]);
  expect((await ask("documentSymbol", MENU)).map(({ name }) => name)).toEqual(["An inn", "A beast"]);
  expect(await ask("foldingRange", INN)).toEqual([{ startLine: 0, endLine: 2 }]);
});
