import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { applied, at, clientOn } from "../../../packages/language-server/test/client.js";
import { COMMAND, folderWith } from "../test/command.js";

const UNTIDY = "P : 1 : Owls\nc : 2 : Elf : Wren : 1 : 1 : 1 : 1\n";
const INN = "SEED\n\tThe <BEAST>\n";
const GENERATOR = {
  "menus/menu.txt": "An inn\n\tSEED\n\t\tinn.txt\n\t\tbeasts.txt\n",
  "my tables/inn.txt": INN,
  "my tables/beasts.txt": "BEAST\n\tFox\n\tHare\n",
};
const soon = (get) => expect.poll(get, { timeout: 15_000, interval: 10 });

async function start(files) {
  const folder = folderWith(files);
  const server = spawn(process.execPath, [COMMAND, "lsp", "--stdio"]);
  onTestFinished(() => server.kill());
  const client = await clientOn(server.stdout, server.stdin, pathToFileURL(folder).href);
  return { ...client, server, folder, uriOf: (name) => pathToFileURL(join(folder, name)).href };
}

test("files that are not open count, as they change on the disk", async () => {
  const { open, codes, uriOf, folder } = await start(GENERATOR);
  const inn = uriOf("my tables/inn.txt");
  open(inn, INN);
  await soon(() => codes(inn)).toEqual([]);
  writeFileSync(join(folder, "my tables/beasts.txt"), "BIRD\n\tWren\n\tOwl\n");
  await soon(() => codes(inn)).toEqual(["sanctum/undefined-table"]);
  rmSync(join(folder, "my tables"), { recursive: true });
  mkdirSync(join(folder, "menus/more"));
  writeFileSync(join(folder, "menus/more/beasts.txt"), "BEAST\n\tStoat\n\tVole\n");
  await soon(() => codes(inn)).toEqual([]);
});

test("lorecheck.json is read again when it is made, broken or deleted", async () => {
  const { open, codes, messages, uriOf, folder } = await start({ "caves/cave.txt": UNTIDY });
  const [cave, settings] = [uriOf("caves/cave.txt"), join(folder, "lorecheck.json")];
  open(cave, UNTIDY);
  await soon(() => codes(cave)).toEqual(["cave/uppercase-flag"]);
  writeFileSync(settings, '{ "rules": { "cave/uppercase-flag": "off" } }');
  await soon(() => codes(cave)).toEqual([]);
  writeFileSync(settings, '{ "rulez": {} }');
  await soon(() => messages.join()).toContain("rulez");
  await soon(() => codes(cave)).toEqual(["cave/uppercase-flag"]);
});

test("a file that was never saved is checked, and the server ends when it is told to", async () => {
  const { open, codes, connection, server } = await start({});
  open("untitled:Untitled-1", UNTIDY);
  await soon(() => codes("untitled:Untitled-1")).toEqual(["cave/uppercase-flag"]);
  await connection.sendRequest("shutdown");
  connection.sendNotification("exit");
  expect(await once(server, "exit")).toEqual([0, null]);
});

test("a rename reaches files that are not open, whatever their line ends, and no unrelated file", async () => {
  const tied = {
    "menus/menu.txt": `${GENERATOR["menus/menu.txt"]}A ship\n\tSHIP\n\t\tship.txt\n\t\tbeasts.txt\n`,
    "menus/zoo.txt": "A beast\r\r\n\tBEAST\r\r\n\t\tbeasts.txt\r\r\n",
    "my tables/inn.txt": INN,
    "my tables/beasts.txt": "// On land\r\nBEAST\r\n\tFox\r\n\tHare\r\n",
    "my tables/ship.txt": "SHIP\r\r\n\t🦉\t<*BEAST><BEAST>\r\r\n\t\tBEAST,false\r\r\n\t\t\tSeal\r\r\n",
  };
  const { open, ask, uriOf } = await start({ ...tied, "my tables/farm.txt": `${INN}BEAST\n\tOx\n` });
  const inn = uriOf("my tables/inn.txt");
  open(inn, INN);
  const { changes } = await ask("rename", inn, { position: at(1, 7), newName: "ANIMAL" });
  expect(Object.keys(changes)).toHaveLength(4);
  for (const [name, text] of Object.entries(tied)) {
    expect(applied(text, changes[uriOf(name)] ?? [])).toBe(text.replaceAll("BEAST", "ANIMAL"));
  }
});

describe("a rename of a table that a configuration names", () => {
  const [SIGNS, MENU] = ["SEED\n\tThe <INN>\nINN\n\tFox\n\tHare\n", "An inn\n\tINN\n\t\tsigns.txt\n"];
  async function renamed(files, prepare = () => undefined, opened = "signs.txt") {
    const { open, ask, uriOf, folder } = await start({ "signs.txt": SIGNS, ...files });
    const uri = prepare(folder, open, uriOf) ?? uriOf(opened);
    open(uri, SIGNS);
    const { changes } = await ask("rename", uri, { position: { line: 2, character: 0 }, newName: "TAVERN" });
    return Object.keys(changes)
      .map((it) => basename(it))
      .sort();
  }

  test.each([
    ["with another ending", { "menu.cfg": MENU }, "menu.cfg"],
    ["that git ignores", { "menu.txt": MENU, ".gitignore": "menu.txt\n" }, "menu.txt"],
    ["that is excluded", { "menu.txt": MENU, "lorecheck.json": '{ "exclude": ["menu.txt"] }' }, "menu.txt"],
  ])("reaches one %s", async (_, files, name) => {
    expect(await renamed(files)).toEqual([name, "signs.txt"]);
  });

  test("reaches it from a link, past a looping one, and from a URI as Java writes it", async () => {
    const linking = (folder) => {
      symlinkSync("signs.txt", join(folder, "now.txt"));
      symlinkSync("loop.txt", join(folder, "loop.txt"));
    };
    expect(await renamed({ "menu.txt": MENU }, linking, "now.txt")).toEqual(["menu.txt", "now.txt"]);
    const inJava = (_folder, _open, uriOf) => uriOf("signs.txt").replace("///", "/");
    expect(await renamed({ "menu.txt": MENU }, inJava)).toEqual(["menu.txt", "signs.txt"]);
  });

  test("leaves a namesake from version control alone", async () => {
    const comparing = (_folder, open) => void open("git:/old/signs.txt", `${SIGNS}\tOwl\n`);
    expect(await renamed({ "menu.txt": MENU }, comparing)).toEqual(["menu.txt", "signs.txt"]);
  });

  test("is refused if the editor might misread a closed file", async () => {
    const settings = '{ "overrides": [{ "files": ["menu.txt"], "encoding": "utf-16le" }] }';
    const files = { "menu.txt": Buffer.from(MENU, "utf16le"), "lorecheck.json": settings };
    await expect(renamed(files)).rejects.toThrow("Open menu.txt as utf-16le first");
  });
});

test("a file that is open under two names is still checked when one is closed", async () => {
  const { open, close, change, codes, uriOf } = await start({ "cave.txt": UNTIDY });
  const [one, other] = [uriOf("cave.txt"), uriOf("cave.txt").replace("cave.txt", "%63ave.txt")];
  open(one, UNTIDY);
  open(other, UNTIDY);
  close(one);
  change(other, { text: UNTIDY.replace("c :", "C :") });
  await soon(() => codes(other)).toHaveLength(2);
});
