import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { check } from "@lorecheck/core";
import { OPERATIONS } from "@lorecheck/core/host";
import { expect, test } from "vitest";
import { COMMAND, EXAMPLES, folderWith, lorecheck } from "../test/command.js";

test.each(OPERATIONS.flatMap(({ examples }) => examples))("the help's example `%s` works", (line) => {
  const { status, stdout, stderr } = lorecheck(line);
  expect(status, stderr).toBe(line.startsWith("check") && /"ok": false|error\[/.test(stdout) ? 1 : 0);
  expect(stdout).not.toBe("");
});

test.each([
  ["check cave/camp.txt", 0],
  ["check cave/muddle.txt", 1],
  ["check cave/muddle.txt --fail-on never", 0],
  ["check cave/muddle.txt --ignore cave/impossible-job", 0],
  ["check cave/muddle.txt --ignore cave/impossible-job --fail-on=warning", 1],
  ["cave jobs cave/muddle.txt", 0],
  ["--help", 0],
])("`%s` exits %i", (line, status) => {
  expect(lorecheck(line)).toMatchObject({ status, stderr: "" });
});

test.each([
  ["check nowhere.txt", "Cannot read nowhere.txt: no such file"],
  ["check cave/camp.txt --colour", "The options here are --format, --select"],
  ["check cave/camp.txt --output pdf", "must be text"],
  ["cave jobs cave", "one file at a time"],
  ["explain nonsense", "There is no rule"],
  ["chekc", "Did you mean check?"],
  ["", "Usage"],
])("`%s` could not run, and says why", (line, message) => {
  expect(lorecheck(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("standard input gives what the library gives", () => {
  const content = readFileSync(join(EXAMPLES, "cave/muddle.txt"));
  expect(JSON.parse(lorecheck("check - --output json", { input: content }).stdout)).toEqual(
    check([{ name: "input", content }]),
  );
});

test("a file of no known format is skipped in a folder, and an error by name", () => {
  const cwd = folderWith({ "cave.txt": "p : 1 : A\n", "README.md": "# Hello\n" });
  expect(JSON.parse(lorecheck("check . --output json", { cwd }).stdout)).toMatchObject({
    ok: true,
    skipped: ["README.md"],
  });
  expect(lorecheck("check . README.md", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("text/unknown-format"),
  });
});

test("a broken line that is left out is said on standard error", () => {
  expect(lorecheck("cave jobs -", { input: "j : 1 : Nap\n" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("left out"),
  });
});

test("a closed pipe is no error", () => {
  const input = `c:1:A:B:0:1:1:1\n${"j:2:Nap:1:1\n".repeat(20_000)}`;
  const script = `set -o pipefail; "${process.execPath}" "${COMMAND}" cave jobs - | head -n 1`;
  expect(spawnSync("bash", ["-c", script], { input, encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
});

test("a slow reader of a non-blocking pipe gets the whole result", () => {
  const input = `c:1:A:B:0:1:1:1\n${"j:2:Nap:1:1\n".repeat(20_000)}`;
  // A parent in Node, as `npx` is, makes the pipe that they share non-blocking when it first uses its own output.
  const parent = `child_process.spawn(process.execPath, process.argv.slice(1), { stdio: "inherit" }); process.stdout`;
  const script = `"${process.execPath}" -e '${parent}' "${COMMAND}" cave jobs - | (sleep 1; cat)`;
  const { stdout, stderr } = spawnSync("bash", ["-c", script], { input, encoding: "utf8", maxBuffer: 1e8 });
  expect(stderr).toBe("");
  expect(stdout.match(/Nap/g)).toHaveLength(20_000);
});

test("--write replaces what changes, keeps its mode, and writes nothing if one file is refused", () => {
  const cwd = folderWith({
    "a.txt": "P : 1 : A\n",
    "b.txt": "p : 1 : B\n",
    "c.txt": Buffer.from("P : 1 : é\n", "latin1"),
  });
  const read = () => readFileSync(join(cwd, "a.txt"), "utf8");
  chmodSync(join(cwd, "a.txt"), 0o640);
  expect([lorecheck("fix --write a.txt c.txt", { cwd }).status, read()]).toEqual([2, "P : 1 : A\n"]);
  expect(lorecheck("fix --align --write a.txt b.txt", { cwd })).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "lorecheck: wrote a.txt (1 finding fixed)\n",
  });
  expect([read(), statSync(join(cwd, "a.txt")).mode & 0o777]).toEqual(["p : 1 : A\n", 0o640]);
  expect(lorecheck("fix --write -", { input: "p:1:A\n" }).status).toBe(2);
});

test("a configuration brings in its files, but no link that leads outside its folder", () => {
  const outside = folderWith({ "secret.txt": "SEED\n\thidden\n" });
  const cwd = folderWith({ "menu.txt": "A\n\tSKY\n\t\tSky.TXT\nB\n\tSEED\n\t\tlink.txt\n", "sky.txt": "SKY\n\tfog\n" });
  symlinkSync(join(outside, "secret.txt"), join(cwd, "link.txt"));
  expect(lorecheck("sanctum generate --raw menu.txt --seed 1", { cwd })).toMatchObject({
    status: 0,
    stdout: "fog\n",
    stderr: "",
  });
  expect(lorecheck("sanctum generate menu.txt --entry SEED", { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"link.txt" was not found'),
  });
});

test("a seed that was picked is reported, and repeats the results", () => {
  const first = lorecheck("sanctum generate sanctum/omens.txt --count 20");
  expect(
    lorecheck(`sanctum generate sanctum/omens.txt --count 20 --seed ${/seed (\d+)/.exec(first.stderr)[1]}`).stdout,
  ).toBe(first.stdout);
});
