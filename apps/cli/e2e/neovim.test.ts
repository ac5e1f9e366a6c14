// The server in a real editor: headless Neovim with its own client, set up by the manual's own lines.

import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { COMMAND, folderWith } from "../test/command.js";

const STEPS = fileURLToPath(new URL("steps.lua", import.meta.url));
const MANUAL = readFileSync(new URL("../../docs/src/content/docs/guides/editors.mdx", import.meta.url), "utf8");
const [, SET_UP] = /```lua title="init.lua, before Neovim 0.11"\n(.*?)```/s.exec(MANUAL);

/** Gives what the script returns, and a way to read the files afterwards. */
function inNeovim(files, script) {
  const project = folderWith(files);
  const home = folderWith({
    "init.lua": SET_UP,
    "script.lua": script,
    "bin/lorecheck": `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
  });
  chmodSync(join(home, "bin/lorecheck"), 0o755);
  const run = `lua dofile([[${STEPS}]]).run([[${join(home, "script.lua")}]])`;
  const output = execFileSync("nvim", ["--headless", "-n", "-u", join(home, "init.lua"), "-c", run], {
    cwd: project,
    env: { HOME: home, PATH: join(home, "bin") + delimiter + process.env.PATH },
    encoding: "utf8",
    stdio: "pipe",
    timeout: 60_000,
  });
  const { result, failure } = JSON.parse(output);
  expect(failure).toBeUndefined();
  return { result, saved: (name) => readFileSync(join(project, name), "utf8") };
}

const CAVE = "p : 1 : Owls\nc : 21 : Elf : Wren 🦉🦉 : 1 : 7 : 3 : 40\n";

test("findings arrive, mark the right text after emoji, and follow an edit", () => {
  const { result } = inNeovim(
    { "cave.txt": CAVE.replace("1 : 7", "12 : 7") },
    `open("cave.txt")
     local before = findings(1)
     move_to("12")
     vim.cmd("normal! lx")
     findings(0)
     vim.cmd("normal! A.0")
     return { before, findings(1) }`,
  );
  expect(result).toEqual([
    [{ line: 2, code: "cave/unknown-party", text: "12" }],
    [{ line: 2, code: "cave/decimal-integer", text: "40.0" }],
  ]);
});

test("a code action is applied after emoji", () => {
  const { saved } = inNeovim(
    { "cave.txt": CAVE.replace("40", "40.0") },
    `open("cave.txt")
     findings(1)
     move_to("40.0")
     first_action()
     findings(0)
     vim.cmd("write")`,
  );
  expect(saved("cave.txt")).toBe(CAVE);
});

test("hover shows the record behind a number", () => {
  const { result } = inNeovim({ "cave.dat": CAVE }, `open("cave.dat") move_to("1 : 7") return hover()`);
  expect(result).toContain("Owls");
});

const generator = (table, lineEnd = "\n") => ({
  "menu.txt": "An inn\n\tSEED\n\t\tinn.txt\n\t\tbeasts.txt\n",
  "my tables/inn.txt": `SEED\n\tThe 🦉 <${table}>\n\tThe <${table}> 🦉 and <${table}>\n`.replaceAll("\n", lineEnd),
  "my tables/beasts.txt": `COAT\n\tRed\n\tGrey\n${table}\n\t<COAT> Fox\n\tHare\n`.replaceAll("\n", lineEnd),
});

test("go to definition opens another file", () => {
  const { result } = inNeovim(generator("BEAST"), `open("my tables/inn.txt") move_to("BEAST") return definition()`);
  expect(result).toEqual(["my tables/beasts.txt", "BEAST"]);
});

test.each([
  ["LF", "\n"],
  ["CR LF", "\r\n"],
  ["CR CR LF", "\r\r\n"],
  ["CR", "\r"],
])("a rename after an edit reaches a file that is not open, with lines that end in %s", (_, lineEnd) => {
  const { saved } = inNeovim(
    generator("BEAST", lineEnd),
    `open("my tables/inn.txt")
     move_to("and")
     vim.cmd("normal! cwor")
     move_to("BEAST")
     rename("ANIMAL")
     vim.cmd("wall")`,
  );
  for (const [name, text] of Object.entries(generator("ANIMAL", lineEnd))) {
    // Neovim ends a file with an LF.
    expect(saved(name).trimEnd()).toBe(text.replace("and", "or").trimEnd());
  }
});
