import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { expect, inject, test } from "vitest";
import { COMMAND, folderWith } from "../../cli/test/command.js";
import { htmlOf, PAGES } from "./manual-pages.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The commands that are not run, each with its reason. */
const NOT_RUN = {
  "npm ci": "It installs from the network.",
  "npm ci && npm pack && npm install --global ./lorecheck-*.tgz": "It installs from the network; see `test:package`.",
  "npm install --global ./tools/lorecheck.tgz": "It installs from the network, and outside the test's folder.",
  "npm ci && npm run build:vscode": "It installs from the network; `npm test` packs the extension.",
  "code --install-extension apps/vscode/dist/lorecheck.vsix": "It needs VS Code.",
  "npx wrangler login": "It needs a Cloudflare account.",
  "npm run deploy -- --dry-run": "It rebuilds the site that these tests are reading; `.ci/run` runs it.",
  "npm run deploy": "It deploys.",
  "lorecheck lsp": "It waits for an editor; the command's own tests play one.",
};

/** The commands that are meant to find faults, and so exit with 1. */
const FAILING = ["lorecheck check cave --ignore cave/overloaded --output json"];

const example = (path) => readFileSync(join(ROOT, "examples", path));
const CAMP = example("cave/camp.txt");
const GENERATOR = { "menu.txt": "Weather\n\tSKY\n\t\tsky.txt\n", "sky.txt": "SKY\n\train\n\tfog\n" };

/** What a page's commands take for granted, besides the `examples` folder that they run in. */
const FILES_OF_PAGE = {
  "/": { "file.txt": CAMP },
  "/cave/repair/": { "cave.txt": example("cave/muddle.txt") },
  "/guides/ci/": { "data/camp.txt": CAMP },
  "/guides/configuration/": { "class/ada/camp.txt": CAMP, "mine.json": "{}" },
  "/guides/files/": { "data/camp.txt": "P : 1 : Larks\n" },
  "/guides/start/": { "camp.txt": CAMP, "omens.txt": example("sanctum/omens.txt"), "examples/cave/camp.txt": CAMP },
  "/reference/report/": { "submissions/ada/camp.txt": CAMP },
  "/sanctum/configuration/": {
    ...GENERATOR,
    "menus/menu.txt": GENERATOR["menu.txt"],
    "tables/sky.txt": GENERATOR["sky.txt"],
    "tables.zip": zipSync({ "sky.txt": Buffer.from(GENERATOR["sky.txt"]) }),
  },
};

/** The lines of a built page's shell snippets, as their Copy buttons give them. Those hold U+007F for a line end. */
function commandsOf(path) {
  return [...htmlOf(path).matchAll(/<pre data-language="(?:sh|bash|shell)".*?data-code="([^"]*)"/gs)]
    .flatMap(([, code]) => code.split("\x7f"))
    .map((line) => line.replace(/&#x(\w+);/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16))))
    .map((line) => line.replace(/\s+# .*/, ""))
    .filter(Boolean);
}

function run(command, cwd) {
  const script = `lorecheck() { node "$CLI" "$@"; }; ${command.replace("localhost:8787", inject("origin"))}`;
  const env = { ...process.env, CLI: COMMAND, npm_config_offline: "true" };
  return new Promise((resolve) => {
    execFile("sh", ["-c", script], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, output: (stderr + stdout).slice(0, 500) }),
    );
  });
}

const PAGES_WITH_COMMANDS = PAGES.filter((path) => commandsOf(path).some((command) => !(command in NOT_RUN)));

test.concurrent.for(PAGES_WITH_COMMANDS)("the commands of %s work", async (path, { expect, onTestFinished }) => {
  const folder = folderWith(FILES_OF_PAGE[path] ?? {}, onTestFinished);
  cpSync(join(ROOT, "examples"), folder, { recursive: true });
  // As in a project that has installed these two.
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/lorecheck"));
  symlinkSync(join(ROOT, "node_modules/.bin/esbuild"), join(folder, "node_modules/.bin/esbuild"));
  for (const command of commandsOf(path).filter((it) => !(it in NOT_RUN))) {
    // A reworded deploy or install must stop the test, and not be run.
    expect(command).toMatch(/^(lorecheck |curl .*localhost:8787|git apply |npx esbuild )/);
    const { status, output } = await run(command, folder);
    expect.soft(status, `${command}\n${output}`).toBe(FAILING.includes(command) ? 1 : 0);
  }
});

test("each command that is named here is in the manual", () => {
  expect(PAGES.flatMap(commandsOf)).toEqual(expect.arrayContaining([...Object.keys(NOT_RUN), ...FAILING]));
});

const SAVING = commandsOf("/guides/start/").filter((command) => /^curl .* (-o|>) /.test(command));
const FIX = SAVING.find((command) => command.includes("/v1/fix"));

/** Runs a command in a new folder, and gives its exit status and what the folder then holds. */
async function runAmong(files, command, onTestFinished) {
  const folder = folderWith(files, onTestFinished);
  const { status } = await run(command, folder);
  const after = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  return { status, files: Object.fromEntries(after) };
}

test("the manual's fix command saves a fixed copy beside the file", async ({ onTestFinished }) => {
  expect(await runAmong({ "camp.txt": "P : 1 : Larks\n" }, FIX, onTestFinished)).toEqual({
    status: 0,
    files: { "camp.txt": "P : 1 : Larks\n", "fixed.txt": "p : 1 : Larks\n" },
  });
});

test.for(SAVING)("when it is refused, `%s` fails and changes no file", async (command, { onTestFinished }) => {
  // No operation takes a damaged zip.
  const files = { "camp.txt": "PK\x03\x04 cut short", "fixed.txt": "earlier", "report.html": "earlier" };
  expect(await runAmong(files, command, onTestFinished)).toEqual({ status: 22, files });
});
