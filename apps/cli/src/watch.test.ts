import { spawn } from "node:child_process";
import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, folderWith, lorecheck } from "../test/command.js";

const [UNTIDY, TIDY] = ["P : 1 : Owls\n", "p : 1 : Owls\n"];

function watching(path, files, links = {}) {
  const cwd = folderWith(files);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, name));
  const child = spawn(process.execPath, [COMMAND, "check", path, "--watch", "--output", "concise"], { cwd });
  onTestFinished(() => child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  const after = async (change, expected) => {
    output = "";
    change((name) => join(cwd, name));
    await expect.poll(() => (output.includes("watching for") ? output : ""), { timeout: 15_000 }).toMatch(expected);
  };
  return after;
}

test("a folder is checked again when a file in it is added, or its configuration changes", async () => {
  const after = watching(".", { "a.txt": UNTIDY });
  await after(() => undefined, /a\.txt:1:1: \w+\[cave\/uppercase-flag/);
  await after((at) => {
    mkdirSync(at("new"));
    writeFileSync(at("new/b.txt"), UNTIDY);
  }, /new\/b\.txt:1:1/);
  await after((at) => writeFileSync(at("lorecheck.json"), "{ nonsense"), /lorecheck\.json/);
  await after(
    (at) => writeFileSync(at("lorecheck.json"), '{ "rules": { "uppercase-flag": "error" } }'),
    /b\.txt:1:1: error/,
  );
});

test("a file is followed when it is replaced, deleted and made again", async () => {
  const after = watching("a.txt", { "a.txt": TIDY });
  await after(() => undefined, /watching/);
  await after((at) => {
    writeFileSync(at("a.new"), UNTIDY);
    renameSync(at("a.new"), at("a.txt"));
  }, /uppercase-flag/);
  await after((at) => rmSync(at("a.txt")), /Cannot read a\.txt/);
  await after((at) => writeFileSync(at("a.txt"), `\n${UNTIDY}`), /a\.txt:2:1/);
});

test("a pipe or a wrong option ends it at once", () => {
  expect(lorecheck("check - --watch", { input: TIDY })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a pipe"),
  });
  expect(lorecheck("check cave --watch --ignore nothing").status).toBe(2);
});

test("a link is followed, and so is a file whose folder is made anew", async () => {
  const throughLink = watching("now.txt", { "d/a.txt": TIDY }, { "now.txt": "d/a.txt" });
  await throughLink(() => undefined, /watching/);
  await throughLink((at) => writeFileSync(at("d/a.txt"), UNTIDY), /uppercase-flag/);

  const after = watching("d/a.txt", { "d/a.txt": TIDY });
  await after(() => undefined, /watching/);
  await after((at) => rmSync(at("d"), { recursive: true }), /Cannot read/);
  await after((at) => {
    mkdirSync(at("d"));
    writeFileSync(at("d/a.txt"), UNTIDY);
  }, /uppercase-flag/);
});
