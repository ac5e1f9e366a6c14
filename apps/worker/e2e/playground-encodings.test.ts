import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { open, seriousAxeFindings } from "./browser.js";
import {
  button,
  downloaded,
  editorOf,
  findings,
  notice,
  openAndShow,
  openFile,
  PERMISSIONS,
  playground,
  showFile,
  shows,
  textOf,
} from "./playground-page.js";

const TEXT = "P : 1 : Forêt Noire\n";
const WINDOWS_1252 = Buffer.from(TEXT, "latin1");

const note = (page) => page.getByRole("region", { name: "Encoding" });
const bytesSaved = (page) => downloaded(page, null);
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

async function withFile(content, options = {}) {
  const page = await playground(undefined, { ...PERMISSIONS, ...options });
  await openAndShow(page, "wood.txt", content);
  return page;
}

async function readAs(page, encoding) {
  await page.getByRole("combobox", { name: "Read as" }).selectOption(encoding);
  await shows(note(page).getByRole("status"), ` ${encoding}`);
}

async function press(page, ...keys) {
  for (const key of keys) await editorOf(page).press(key);
}

test("until its encoding is chosen, a file is not fixed, edited or shared, and the page says why", async () => {
  const page = await withFile(WINDOWS_1252);
  await shows(note(page), "typing, Fix and Share wait until you choose its encoding");
  await shows(findings(page), "text/undecodable");
  for (const [name, action] of [
    ['Fix: write "p"', "A fix"],
    ["Share", "Share"],
    ["Fix all", "A fix"],
  ]) {
    await button(page, name).click();
    await shows(notice(page), `${action} would lose the bytes of wood.txt`);
  }
  await page.locator(".cm-lint-marker").hover();
  await page.locator(".cm-diagnosticAction").first().click();
  await press(page, "x", "Enter", "Tab", "Backspace", "Control+a", "Control+x", "Control+v", "Control+z");
  expect(await textOf(page)).toBe("P : 1 : For\ufffdt Noire\n");
  expect(page.url()).not.toContain("#");
  expect(await bytesSaved(page)).toEqual(WINDOWS_1252);
  expect(await seriousAxeFindings(page)).toEqual([]);
});

test.each([
  ["Windows-1252", WINDOWS_1252, "windows-1252"],
  ["UTF-16 with no byte order mark", Buffer.from(TEXT, "utf16le"), "utf-16le"],
])("trying encodings on %s, with undo and redo, changes no byte", async (_, bytes, right) => {
  const page = await withFile(bytes);
  for (const encoding of ["windows-1251", "utf-8", "shift_jis", "utf-16be", right]) {
    await readAs(page, encoding);
    await press(page, "Control+z");
    expect(await bytesSaved(page), encoding).toEqual(bytes);
    await press(page, "Control+y");
  }
  expect(await textOf(page)).toBe(TEXT);
  await button(page, "Convert to UTF-8").click();
  await shows(note(page), "Download now gives it as UTF-8");
  expect(await downloaded(page)).toBe(TEXT);
});

test("a wrong encoding can be taken back after an edit, and undoing a fix brings the bytes back", async () => {
  const page = await withFile(WINDOWS_1252);
  await readAs(page, "windows-1251");
  await press(page, "Control+End", "/", "/");
  await readAs(page, "windows-1252");
  await shows(notice(page), "without your edits. Your version of wood.txt is kept");
  await button(page, "Fix all").click();
  await shows(findings(page), "No problems");
  await button(page, "Share").click();
  await shows(notice(page), "Link copied");
  await shows(editorOf(await open(await clipboardOf(page))), "p : 1 : Forêt Noire");
  await press(page, "Control+z", "Control+z");
  expect(await bytesSaved(page)).toEqual(WINDOWS_1252);
});

test("undo does not reach the unreadable text of an earlier file with the same name", async () => {
  const page = await withFile(WINDOWS_1252);
  await openFile(page, "wood.txt", TEXT);
  await shows(editorOf(page), "Forêt");
  await press(page, "Control+z");
  expect(await downloaded(page)).toBe(TEXT);
});

test("a damaged file with a byte order mark is locked, and offers no encoding", async () => {
  const bytes = Buffer.concat([Buffer.from("\ufeff"), WINDOWS_1252]);
  const page = await withFile(bytes);
  await shows(note(page), "repair the file in another editor");
  expect(await note(page).getByRole("combobox").count()).toBe(0);
  await press(page, "x");
  expect(await bytesSaved(page)).toEqual(bytes);
});

test.each(["\ufffd", "\0"])("sound UTF-8 that itself holds %j can be repaired by typing", async (stray) => {
  const page = await withFile(`p : 1 : Larks${stray}`);
  await press(page, "Control+End", "Backspace");
  expect(await downloaded(page)).toBe("p : 1 : Larks");
});

test("each member of a zip keeps its bytes while another is edited, and what is left out is named", async () => {
  const kept = {
    "ansi.txt": WINDOWS_1252,
    "chosen.txt": WINDOWS_1252,
    "marked.txt": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
    "unmarked.txt": Buffer.from("p : 1 : Larks\n", "utf16le"),
  };
  const page = await playground();
  await openFile(
    page,
    "handin.zip",
    zipSync({ ...kept, "plain.txt": Buffer.from(TEXT), "Cave.class": new Uint8Array(9) }),
  );
  await shows(notice(page), "Not opened, and so not in a download: Cave.class (it is not text)");
  await showFile(page, "chosen.txt");
  await readAs(page, "windows-1252");
  await showFile(page, "plain.txt");
  await press(page, "Control+End", "/", "/");
  for (const name of ["ansi.txt", "unmarked.txt"]) {
    await showFile(page, name);
    await press(page, "x", "Control+z", "x");
  }
  await showFile(page, "plain.txt");
  await button(page, "Share").click();
  await shows(notice(page), "Share would lose the bytes of ansi.txt");
  await button(page, "Copy as curl").click();
  await shows(notice(page), "Convert chosen.txt to UTF-8 first");
  const saved = Object.entries(unzipSync(await bytesSaved(page)));
  expect(Object.fromEntries(saved.map(([path, bytes]) => [path.replace("files/", ""), Buffer.from(bytes)]))).toEqual({
    ...kept,
    "plain.txt": Buffer.from(`${TEXT}//`),
  });
});

test("the curl command sends the file's own bytes, with the encoding that was chosen", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "lorecheck-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const page = await withFile(WINDOWS_1252);
  async function runCopiedCommand() {
    await button(page, "Copy as curl").click();
    await shows(notice(page), "Download the file first");
    writeFileSync(join(cwd, "wood.txt"), await bytesSaved(page));
    return execFileSync("sh", ["-c", await clipboardOf(page)], { cwd, encoding: "utf8", stdio: "pipe" });
  }
  expect(await runCopiedCommand()).toContain("text/undecodable");
  await readAs(page, "windows-1252");
  expect(await runCopiedCommand()).toContain("Forêt Noire");
});
