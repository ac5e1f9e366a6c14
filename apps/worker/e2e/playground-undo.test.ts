import { expect, test } from "vitest";
import {
  button,
  downloaded,
  downloadedSet,
  editorOf,
  findings,
  notice,
  openAndShow,
  openFile,
  picker,
  playground,
  showFile,
  shownFile,
  shows,
  zipOf,
} from "./playground-page.js";

const SET = {
  "menu.txt": "Skies\r\n\tSEED\r\n\t\tsky.txt\r\nsky.txt at dusk\r\n\tDUSK\r\n\t\tSky.txt\r\n",
  "sky.txt": "\ufeffSEED\r\n\t<DUSK> again\r\nDUSK\r\n\tamber\r\n",
};
const AT_DAWN = Object.fromEntries(Object.entries(SET).map(([name, text]) => [name, text.replaceAll("DUSK", "DAWN")]));
const entry = (page) => picker(page, "Entry").locator("option:checked");

async function withSet() {
  const page = await playground();
  await openFile(page, "set.zip", zipOf(SET));
  await shows(shownFile(page), "menu.txt");
  return page;
}

async function renameTable(page) {
  await page.locator("[class^=token-]", { hasText: /DUSK/ }).first().click();
  await page.keyboard.press("F2");
  await page.getByRole("textbox", { name: "New name" }).fill("DAWN");
  await page.keyboard.press("Enter");
  await shows(notice(page), "Changed menu.txt, sky.txt");
}

async function renameFile(page, name) {
  await button(page, "Rename file").click();
  await page.getByRole("textbox", { name: "File name" }).fill(name);
  await page.keyboard.press("Enter");
}

test.each([
  ["Fixed", ["Fix all"]],
  ["Repaired", ["Repair", "Apply these changes"]],
])("a file that is %s gets its bytes back from Undo and from Ctrl+Z", async (verb, clicks) => {
  const page = await playground();
  const before = "\ufeffP : 1 : Larks\r\np : 2 : Owls\n";
  await openAndShow(page, "larks.txt", before);
  for (const undo of [() => button(page, "Undo").click(), () => editorOf(page).press("Control+z")]) {
    await shows(findings(page), "cave/byte-order-mark");
    for (const name of clicks) await button(page, name).click();
    await shows(notice(page), `${verb} larks.txt.`);
    expect(await downloaded(page)).toMatch(/^p : 1/);
    await undo();
    expect(await downloaded(page)).toBe(before);
  }
});

test("Ctrl+Z and redo take a table's new name through every file, also after other typing", async () => {
  const page = await withSet();
  await renameTable(page);
  await page.keyboard.type("x");
  for (const key of ["Control+z", "Control+z"]) await editorOf(page).press(key);
  expect(await downloadedSet(page)).toEqual(SET);
  await editorOf(page).press("Control+y");
  expect(await downloadedSet(page)).toEqual(AT_DAWN);
});

test("Ctrl+Z leaves a file that was edited after the rename, and says so", async () => {
  const page = await withSet();
  await renameTable(page);
  await showFile(page, "sky.txt");
  await button(page, "Undo").waitFor();
  await editorOf(page).press("Control+End");
  await page.keyboard.type("// mine");
  await showFile(page, "menu.txt");
  await editorOf(page).press("Control+z");
  await shows(notice(page), "Not sky.txt, which you have changed since");
  expect(await downloadedSet(page)).toEqual({ ...SET, "sky.txt": `${AT_DAWN["sky.txt"]}// mine` });
});

test("a renamed configuration keeps its entry, and a renamed file stays listed", async () => {
  const page = await withSet();
  await picker(page, "Entry").selectOption({ label: "sky.txt at dusk (menu.txt)" });
  await renameFile(page, "list.txt");
  await shows(entry(page), "sky.txt at dusk (list.txt)");
  await showFile(page, "sky.txt");
  await renameFile(page, "air.txt");
  await shows(notice(page), "listed under its new name in list.txt");
  const list = SET["menu.txt"].replace(/\tsky.txt/gi, "\tair.txt");
  expect(await downloadedSet(page)).toEqual({ "list.txt": list, "air.txt": SET["sky.txt"] });
  await shows(entry(page), "sky.txt at dusk (list.txt)");
  await button(page, "Undo").click();
  expect(await downloadedSet(page)).toEqual({ "list.txt": SET["menu.txt"], "sky.txt": SET["sky.txt"] });
});
