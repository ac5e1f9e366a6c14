import { expect, test } from "vitest";
import { seriousAxeFindings } from "./browser.js";
import {
  button,
  downloaded,
  downloadedSet,
  editorOf,
  fileList,
  findings,
  landingOf,
  notice,
  openAndShow,
  openFile,
  panel,
  picker,
  pickSet,
  playground,
  setTitles,
  showFile,
  shownFile,
  shows,
  textOf,
  zipOf,
} from "./playground-page.js";

const CAVE = "p : 1 : Larks\nc : 2 : Elf : Bo : 1 : 1 : 1 : 9\nj : 3 : Hum : 2 : 4\n";
const PROGRAM = "import java.util.*;\n\npublic class Main {\n  public static void main(String[] args) {}\n}\n";

const listed = (page) => fileList(page).getByRole("button").allTextContents();
const entry = (page) => picker(page, "Entry").locator("option:checked");

async function giveName(page, name) {
  await page.getByRole("textbox", { name: "File name" }).fill(name);
  await page.keyboard.press("Enter");
}

test("a file is made, renamed and deleted, and a name that is taken or unfit is refused", async () => {
  const page = await playground(undefined, { viewport: { width: 375, height: 667 } });
  await openAndShow(page, "larks.txt", CAVE);
  await button(page, "New file").click();
  for (const [name, fault] of [
    ["LARKS.txt", "already a file named larks.txt"],
    ["  ", "Type a name"],
    ["../up.txt", "folder/name.txt"],
    ["what?.txt", "cannot hold"],
  ]) {
    await giveName(page, name);
    await shows(page.locator(".name-form"), fault);
  }
  expect(await seriousAxeFindings(page)).toEqual([]);
  await giveName(page, " sky.txt ");
  await page.keyboard.insertText("SEED\n\tfog\n");
  await shows(panel(page), "fog");
  await page.getByRole("textbox", { name: "Seed" }).fill("7");
  await showFile(page, "larks.txt");
  await button(page, "Tree").click();
  await button(page, "Rename file").click();
  await giveName(page, "caves\\Larks.txt");
  await page.getByRole("searchbox", { name: "Search" }).waitFor();
  await page.locator("[class^=token-]").first().waitFor();
  const whole = { "caves/Larks.txt": CAVE, "sky.txt": "SEED\n\tfog\n" };
  expect(await downloadedSet(page)).toEqual(whole);
  await button(page, "Delete file").dblclick();
  await expect.poll(() => listed(page)).toEqual(["sky.txt "]);
  await button(page, "Undo").click();
  expect(await downloadedSet(page)).toEqual(whole);
});

test("edits outlast a dropped file of the same name, and deleting", async () => {
  const page = await playground();
  await openAndShow(page, "larks.txt", "p : 1 : A\r\np : 2 : B\np : 3 : C\r\n");
  await editorOf(page).press("Control+Home");
  await page.keyboard.type("// mine\n");
  await openFile(page, "larks.txt", CAVE);
  await shows(notice(page), "Your version of larks.txt is kept");
  await openAndShow(page, "owls.txt", "p : 9 : Owls\n");
  await editorOf(page).fill("p : 9 : Night Owls\n");
  await button(page, "Delete file").click();
  await expect.poll(async () => (await setTitles(page)).sort()).toEqual(["larks.txt", "larks.txt", "owls.txt"]);
  await pickSet(page, "larks.txt", 1);
  await shows(editorOf(page), "// mine");
  expect(await downloaded(page)).toBe("// mine\r\np : 1 : A\r\np : 2 : B\np : 3 : C\r\n");
  await pickSet(page, "owls.txt");
  await shows(editorOf(page), "Night Owls");
});

test("added files can become a set of their own, and two of one name are both opened", async () => {
  const page = await playground();
  await openAndShow(page, "larks.txt", CAVE);
  const zips = ["Ann", "Ben"].map((who) => ({
    name: `${who}.zip`,
    mimeType: "application/zip",
    buffer: Buffer.from(zipOf({ "cave.txt": `p : 1 : ${who}\n` })),
  }));
  await page.locator("input[type=file]").setInputFiles(zips);
  await button(page, "Open as a new set").click();
  expect(await downloadedSet(page)).toEqual({ "cave.txt": "p : 1 : Ann\n", "cave (2).txt": "p : 1 : Ben\n" });
  await expect.poll(() => setTitles(page)).toEqual(["cave.txt and 1 more", "larks.txt"]);
});

test("a zip opens on its data, the list marks each file, and every error is among the findings", async () => {
  const page = await playground();
  const files = {
    "Main.java": PROGRAM,
    "README.txt": "Run Main, and choose a file.\n",
    "data/larks.txt": CAVE.replace("p", "P"),
    "out/run.csv": "job,start,end\n3,0,4\n77,4,5\n",
    "sky.txt": "SEED\n\t<FOG>\n",
  };
  await openFile(page, "handin.zip", zipOf(files));
  await shows(shownFile(page), "data/larks.txt");
  await expect
    .poll(() => listed(page))
    .toEqual([
      "data/larks.txt 1 warning",
      "sky.txt 1 error",
      "README.txt skipped",
      "out/run.csv 1 error",
      "Main.java skipped",
    ]);
  await shows(findings(page), "2 errors, 1 warning");
  expect(await findings(page).locator(".finding b").allTextContents()).toEqual(["error", "error", "warning"]);
  await findings(page)
    .getByRole("button", { name: /out\/run.csv:3/ })
    .click();
  await shows(shownFile(page), "out/run.csv");
  await expect.poll(() => landingOf(page)).toContain("77");
  await page.locator(".cm-lintRange-error").waitFor();
});

test("showing a file that a configuration lists runs an entry that uses it", async () => {
  const page = await playground("Sanctum set");
  await shows(entry(page), "Names for an inn");
  await showFile(page, "omens.txt");
  await shows(entry(page), "Omens");
  await picker(page, "Entry").selectOption({ label: "Just the hour (menu.txt)" });
  await page.reload();
  await shows(entry(page), "Just the hour");
  await showFile(page, "inn-words.txt");
  await shows(entry(page), "Names for an inn");
});

test("a log that is dropped on an example is judged against its cave, until the user's own is opened", async () => {
  const page = await playground("Cave whose jobs compete");
  await openAndShow(page, "run.csv", "job,start,end\n3,0,4\n");
  await shows(notice(page), "judged against the example's cave, camp.txt");
  await shows(panel(page), "This run is wrong.");
  await openAndShow(page, "larks.txt", CAVE);
  await showFile(page, "run.csv");
  await shows(panel(page), "No error was found in this run.");
  expect(await listed(page)).toEqual(["run.csv ", "larks.txt "]);
});

test("a fix that is too long to list is made alone, though its rule has other fixes", async () => {
  const page = await playground();
  const comment = `// ${"long ".repeat(21_000)}one`;
  const last = "j : 5 : Nap : 2 : 4 // short\r\n";
  await openAndShow(page, "larks.txt", `${CAVE.replaceAll("\n", "\r\n")}j : 4 : Dig : 2 : 4 ${comment}\r\n${last}`);
  await button(page, /^Fix: move the comment "\/\/ long/).click();
  await expect.poll(() => textOf(page)).toContain("\nj : 4 : Dig : 2 : 4\n");
  expect((await downloaded(page)).endsWith(`${comment}\r\nj : 4 : Dig : 2 : 4\r\n${last}`)).toBe(true);
});

test("a long list of files is filtered by name or by mark", async () => {
  const page = await playground();
  const skies = Array.from({ length: 7 }, (_, at) => [`sky${at}.txt`, at === 4 ? "SEED\n\t<FOG>\n" : "SEED\n\tfog\n"]);
  await openFile(page, "skies.zip", zipOf(Object.fromEntries(skies)));
  for (const [filter, names] of [
    ["error", ["sky4.txt 1 error"]],
    ["SKY2", ["sky2.txt "]],
  ]) {
    await page.getByRole("searchbox", { name: "Filter files" }).fill(filter);
    await expect.poll(() => listed(page)).toEqual(names);
  }
});
