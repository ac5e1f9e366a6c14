// VS Code is not at hand, so these tests take the .vsix apart, and start its server as vscode-languageclient does.

import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import project from "../../../package.json" with { type: "json" };
import { clientOn } from "../../../packages/language-server/test/client.js";
import { folderWith } from "../../cli/test/command.js";

const packed = unzipSync(readFileSync(new URL("../dist/lorecheck.vsix", import.meta.url)));
const textOf = (name) => strFromU8(packed[posix.join("extension", name)]);
const manifest = JSON.parse(textOf("package.json"));

test("it holds its bundles, and no sources or node_modules", () => {
  expect(Object.keys(packed).sort()).toEqual([
    "[Content_Types].xml",
    "extension.vsixmanifest",
    "extension/dist/extension.cjs",
    "extension/dist/lorecheck.schema.json",
    "extension/dist/server.cjs",
    "extension/package.json",
    "extension/readme.md",
  ]);
});

test("it has the project's version, and asks for the VS Code that its client needs", () => {
  const client = new URL("../../package.json", import.meta.resolve("vscode-languageclient/node"));
  expect(manifest.engines).toEqual(JSON.parse(readFileSync(client, "utf8")).engines);
  expect(manifest.version).toBe(project.version);
});

test("the schema that it contributes knows the rules", () => {
  const schema = JSON.parse(textOf(manifest.contributes.jsonValidation[0].url));
  expect(JSON.stringify(schema.properties.rules)).toContain('"cave/unknown-holder"');
});

test("its server runs outside the checkout, reads the files around an open one, and ends when told to", async () => {
  const installed = folderWith(packed);
  const folder = folderWith({ "lorecheck.json": '{ "rules": { "cave/uppercase-flag": "error" } }' });
  const args = ["--stdio", `--clientProcessId=${process.pid}`];
  const server = fork(join(installed, "extension/dist/server.cjs"), args, { cwd: folder, execArgv: [], silent: true });
  onTestFinished(() => server.kill());
  const { open, published, connection } = await clientOn(server.stdout, server.stdin, pathToFileURL(folder).href);

  const cave = pathToFileURL(join(folder, "cave.txt")).href;
  open(cave, "P : 1 : Owls\nc : 2 : Elf : Wren : 1 : 1 : 1 : 1\n");
  await expect
    .poll(() => published.get(cave), { timeout: 15_000 })
    .toMatchObject([{ code: "cave/uppercase-flag", severity: 1 }]);

  await connection.sendRequest("shutdown");
  connection.sendNotification("exit");
  expect(await once(server, "exit")).toEqual([0, null]);
});
