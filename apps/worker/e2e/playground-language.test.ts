import { expect, test } from "vitest";
import { seriousAxeFindings } from "./browser.js";
import {
  button,
  downloadedSet,
  editorOf,
  findings,
  openFile,
  playground,
  shownFile,
  shows,
  textOf,
  zipOf,
} from "./playground-page.js";

const SET = {
  "menu.txt": "\ufeffSkies\r\n\tDUSK\r\n\t\tsky 100%.txt\r\n",
  "sky 100%.txt": "\ufeffSEED\r\r\n\t<DUSK> again\r\n\nDUSK\r\n\tamber\r\n",
};

const token = (page, text) => page.locator("[class^=token-]", { hasText: text }).first();

async function withSet(files, options = {}) {
  const page = await playground(undefined, options);
  await openFile(page, "set.zip", zipOf(files));
  await shows(shownFile(page), "menu.txt");
  return page;
}

async function rename(page, name) {
  await page.getByRole("textbox", { name: "New name" }).fill(name);
  await page.keyboard.press("Enter");
}

test("by touch and offline, a name leads to its definition, and is renamed in every file", async () => {
  const page = await withSet(SET, { viewport: { width: 375, height: 667 }, hasTouch: true });
  await token(page, "DUSK").waitFor();
  await page.context().setOffline(true);
  await token(page, "DUSK").tap();
  await button(page, "Definition").tap();
  await shows(shownFile(page), "sky 100%.txt");
  await button(page, "References").tap();
  await expect.poll(() => page.locator(".cm-lsp-reference").count()).toBe(3);
  await button(page, "Rename").tap();
  expect(await seriousAxeFindings(page)).toEqual([]);
  await rename(page, "DAWN");
  await shows(page.locator(".notice"), "Changed menu.txt, sky 100%.txt");
  const renamed = Object.entries(SET).map(([name, text]) => [name, text.replaceAll("DUSK", "DAWN")]);
  expect(await downloadedSet(page)).toEqual(Object.fromEntries(renamed));
  await button(page, "Undo").tap();
  expect(await downloadedSet(page)).toEqual(SET);
});

test("a rename that would lose a file's bytes changes no file", async () => {
  const page = await withSet({ ...SET, "sky 100%.txt": Buffer.from("DUSK\n\tambré\n", "latin1") });
  await token(page, "DUSK").click();
  await page.keyboard.press("F2");
  await rename(page, "DAWN");
  await shows(page.locator(".cm-panels"), "cannot be read");
  expect(await textOf(page)).toContain("DUSK");
});

test("a hover keeps markup as text", async () => {
  const page = await playground();
  const name = "<img src=x> [a](/b) **c**";
  await editorOf(page).fill(`p : 771 : ${name}\nc : 2 : Elf : Bo : 771 : 1 : 1 : 1\n`);
  await token(page.locator(".cm-line").nth(1), "771").hover();
  await shows(page.locator(".cm-lsp-hover-tooltip"), name);
  expect(await page.locator(".cm-tooltip :is(img, a)").count()).toBe(0);
});

test("names are completed when one is chosen, and not by a plain Enter", async () => {
  const page = await playground();
  await editorOf(page).fill("DUSK\n\tamber\nSEED\n\t");
  await page.keyboard.type("<D");
  await page.getByRole("option", { name: /DUSK/ }).waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("\t<D");
  await page.getByRole("option", { name: /DUSK/ }).click();
  expect(await textOf(page)).toBe("DUSK\n\tamber\nSEED\n\t<D\n\t<DUSK>");
});

test("a suggestion is applied as a quick fix, and text that is no game data gets a plain answer", async () => {
  const page = await playground();
  await findings(page).locator(".jump", { hasText: "needs 3 Wands" }).click();
  await page.keyboard.press("Control+.");
  await page
    .locator(".prompt")
    .getByRole("button", { name: /Wands to 2/ })
    .press("Enter");
  await shows(editorOf(page), "Wands : 2");
  await editorOf(page).fill("Dear diary,\nit rained.");
  await expect.poll(() => page.locator("[class^=token-]").count()).toBe(0);
  await page.keyboard.press("F2");
  await shows(page.locator(".prompt"), "Put the cursor on a name");
});

test("a command says so if the language server could not be loaded", async () => {
  const page = await playground(undefined, { allowed: /Failed to load resource|Failed to fetch a worker script/ });
  await page.context().route("**/server.worker*", (route) => route.abort());
  await page.reload();
  await button(page, "Rename").click();
  await shows(page.locator(".prompt"), "could not be loaded");
});
