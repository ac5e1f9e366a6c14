import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { COMMAND, folderWith, lorecheck } from "../test/command.js";

const [UNTIDY, TIDY] = ["P : 1 : Owls\n", "p : 1 : Owls\n"];
const PAST_THE_LIMIT = 300 * 2 ** 20;
const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;

const read = (cwd, name) => fs.readFileSync(join(cwd, name), "utf8");
const reportOn = (paths, options) => {
  const { status, stdout } = lorecheck(`check ${paths} --output json`, options);
  return { status, ...JSON.parse(stdout) };
};

/** Options to run the command as someone whom permissions bind. */
function unprivileged(cwd) {
  if (!isRoot) return { cwd };
  const home = folderWith({});
  fs.cpSync(dirname(COMMAND), home, { recursive: true });
  for (const folder of [home, cwd]) fs.chmodSync(folder, 0o777);
  return { cwd, command: join(home, "cli.js"), uid: NOBODY, gid: NOBODY };
}

/** Runs the command where no file can grow past one block, which fails as a full disk does: with a short write. */
function withLittleRoom(line, cwd) {
  const script = `trap "" XFSZ; ulimit -f 1; "${process.execPath}" "${COMMAND}" ${line}`;
  return spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" });
}

test("a run that checked no file exits 2", () => {
  expect(lorecheck("check .", { cwd: folderWith({ "a.txt": "Hello\n" }) })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("No file was checked."),
  });
});

test("a huge video and a link are skipped with their reasons, and huge game data fails the run", () => {
  const cwd = folderWith({ "a.txt": TIDY, "film.mp4": "\0\0\0 ftyp" });
  fs.truncateSync(join(cwd, "film.mp4"), PAST_THE_LIMIT);
  fs.symlinkSync("a.txt", join(cwd, "link.txt"));
  expect(reportOn(".", { cwd })).toMatchObject({
    status: 0,
    skippedFiles: [
      { name: "film.mp4", reason: "it is not text" },
      { name: "link.txt", reason: expect.stringContaining("link") },
    ],
  });
  fs.writeFileSync(join(cwd, "big"), TIDY.repeat(30_000));
  fs.truncateSync(join(cwd, "big"), PAST_THE_LIMIT);
  expect(reportOn(".", { cwd })).toMatchObject({ status: 2, ok: false, files: [{ name: "a.txt" }] });
});

test("a path that cannot be read fails the run, after the rest is reported", () => {
  const cwd = folderWith({ "a.txt": TIDY, "locked/b.txt": TIDY });
  fs.chmodSync(join(cwd, "locked"), 0);
  const report = reportOn(". gone.txt", unprivileged(cwd));
  fs.chmodSync(join(cwd, "locked"), 0o700);
  expect(report).toMatchObject({ status: 2, files: [{ name: "a.txt" }], skipped: ["locked", "gone.txt"] });
});

test("a pattern is expanded, unless a file has that very name", () => {
  const cwd = folderWith({ "a.txt": TIDY, "[a].txt": TIDY, "old/b.txt": TIDY, "c.dat": TIDY });
  const names = (paths) => reportOn(paths, { cwd }).files.map(({ name }) => name);
  expect(names("**/?.txt")).toEqual(["a.txt", "old/b.txt"]);
  expect(names("[a].txt")).toEqual(["[a].txt"]);
  expect(lorecheck("check *.log", { cwd }).status).toBe(2);
});

test("with no room to write, the original stays and the written files are named", () => {
  const long = UNTIDY + "// padding\n".repeat(500);
  const cwd = folderWith({ "a.txt": UNTIDY, "b.txt": long });
  const { status, stderr } = withLittleRoom("fix --write .", cwd);
  expect([status, read(cwd, "a.txt"), read(cwd, "b.txt")]).toEqual([2, TIDY, long]);
  expect(stderr).toMatch(/wrote a\.txt.*\n.*did not write b\.txt/);
  expect(fs.readdirSync(cwd)).toEqual(["a.txt", "b.txt"]);
  expect(withLittleRoom("fix b.txt > out.txt", cwd).status).toBe(2);
});

test("a read-only or hard-linked file is named and left alone", () => {
  const cwd = folderWith({ "a.txt": UNTIDY, "b.txt": UNTIDY, "c.txt": UNTIDY });
  fs.chmodSync(join(cwd, "a.txt"), 0o444);
  fs.linkSync(join(cwd, "b.txt"), join(cwd, "twin"));
  const { status, stderr } = lorecheck("fix --write a.txt b.txt c.txt", { cwd });
  expect([status, read(cwd, "a.txt"), read(cwd, "b.txt"), read(cwd, "c.txt")]).toEqual([2, UNTIDY, UNTIDY, TIDY]);
  expect(stderr).toMatch(/a\.txt.*read-only\n.*b\.txt.*hard links/);
});

test("a link that is given by name stays a link", () => {
  const cwd = folderWith({ "a.txt": UNTIDY });
  fs.symlinkSync("a.txt", join(cwd, "link.txt"));
  lorecheck("fix --write link.txt", { cwd });
  expect([read(cwd, "a.txt"), fs.lstatSync(join(cwd, "link.txt")).isSymbolicLink()]).toEqual([TIDY, true]);
});

test.runIf(isRoot)("a file keeps its owner, or else is left alone", () => {
  const cwd = folderWith({ "theirs.txt": UNTIDY, "roots.txt": UNTIDY });
  fs.chownSync(join(cwd, "theirs.txt"), NOBODY, NOBODY);
  fs.chmodSync(join(cwd, "roots.txt"), 0o666);
  lorecheck("fix --write theirs.txt", { cwd });
  expect([read(cwd, "theirs.txt"), fs.statSync(join(cwd, "theirs.txt")).uid]).toEqual([TIDY, NOBODY]);
  expect(lorecheck("fix --write roots.txt", unprivileged(cwd)).stderr).toContain("change its owner");
  expect(read(cwd, "roots.txt")).toBe(UNTIDY);
});

test("a write that changes the encoding says so", () => {
  const cwd = folderWith({ "a.txt": Buffer.from("P : 1 : Olé\n", "latin1") });
  expect(lorecheck("fix --write . --encoding latin1", { cwd }).stderr).toContain("from windows-1252 to UTF-8");
});

test("the files that a configuration lists count for `fix`, but are not written", () => {
  const tides = "SEED\n \tebb\n";
  const cwd = folderWith({ "menu.txt": "Tides\n\tSEED\n\t\ttides.txt\n", "tides.txt": tides });
  expect(lorecheck("fix --write menu.txt", { cwd })).toMatchObject({ stderr: "lorecheck: no file was changed\n" });
  expect(read(cwd, "tides.txt")).toBe(tides);
});

test("a gzipped file is checked, in a folder too, and never written over", () => {
  const packed = gzipSync(UNTIDY);
  const cwd = folderWith({ "cave.txt.gz": packed });
  expect(reportOn(".", { cwd }).files).toMatchObject([{ name: "cave.txt.gz", format: "cave" }]);
  expect(lorecheck("fix cave.txt.gz", { cwd }).stdout).toBe(TIDY);
  const { status, stderr } = lorecheck("fix cave.txt.gz --write", { cwd });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("it is gzipped") });
  expect(fs.readFileSync(join(cwd, "cave.txt.gz"))).toEqual(packed);
});
