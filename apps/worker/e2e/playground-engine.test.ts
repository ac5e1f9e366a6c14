import { expect, test } from "vitest";
import {
  button,
  downloadedSet,
  editorOf,
  findings,
  holdRuns,
  openFile,
  panel,
  playground,
  shows,
  textOf,
  zipOf,
} from "./playground-page.js";

const CAVE = "p : 1 : Larks\nc : 2 : Elf : Ysolde : 1 : 1 : 1 : 1\n";

test("files are checked, fixed and run with the network off, and nothing is sent", async () => {
  const page = await playground();
  await page.waitForLoadState("networkidle");
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  await shows(page.locator(".notice"), "never leave your browser");
  await openFile(page, "larks.txt", `${CAVE}J : 3 : Hum : 2 : 4\n`);
  await shows(panel(page), "Hum");
  await button(page, "Fix all").click();
  await shows(editorOf(page), "j : 3");
  await page.getByRole("combobox", { name: "Example" }).selectOption("Sea board");
  await page.locator(".hex").first().waitFor();
  expect(requests.filter((url) => /^http/.test(url) && !url.includes("/_astro/"))).toEqual([]);
});

test("an endless run holds up no finding, is marked out of date, and can be cancelled and tried offline", async () => {
  const page = await playground("Cave whose jobs compete");
  await shows(panel(page), "Read the Map");
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  await holdRuns(page, "cave jobs", "Read the Map");
  await editorOf(page).press("Control+Home");
  await page.keyboard.type("// more\n");
  await shows(panel(page), "out of date");
  await page.keyboard.type("P : 9 : Late\n");
  await button(page, 'Fix: write "p"').waitFor();
  await panel(page).getByRole("button", { name: "Cancel" }).first().click();
  await shows(panel(page).getByRole("alert").first(), "This was cancelled. The result below is out of date.");
  await shows(panel(page).locator(".stale").first(), "Read the Map");
  await page.evaluate("stopHolding()");
  await button(page, "Try again").first().click();
  await expect.poll(() => panel(page).locator(".stale, [aria-busy=true], [role=alert]").count()).toBe(0);
});

test("a run that an edit has outdated makes way for the next", async () => {
  const page = await playground();
  await holdRuns(page, "check", "Slow");
  await editorOf(page).fill("p : 1 : Slow\np : 1 : Slow\n");
  await page.waitForFunction(() => window.heldRuns > 0);
  await editorOf(page).fill("p : 1 : Quick\n");
  await shows(findings(page), "No problems");
});

test("a refusal is shown, and the result before it stays", async () => {
  const page = await playground();
  await editorOf(page).fill("SEED\n\tdrizzle\n");
  await shows(panel(page), "drizzle");
  await page.getByRole("textbox", { name: "Seed" }).fill("many");
  await shows(panel(page), "must be a whole number");
  await shows(panel(page).locator(".stale"), "drizzle");
  expect(await panel(page).getByRole("alert").textContent()).not.toMatch(/Option|`|Try again/);
  expect(await textOf(page)).toBe("SEED\n\tdrizzle\n");
});

test.each([
  [`${CAVE}j : 3 : Hum : 2 : soon\n`, "left out; look at the findings to see why."],
  ["Sky\n\tSEED\n\t\tsky.txt\n", 'add them with "Open files"'],
  ["larks.txt", 'open the file itself with "Open files"'],
  ["Dear diary,\nit rained.\n", "compare it with an example"],
  ["p : 1 : Larks c : 2 : Elf : Ysolde : 1 : 1 : 1 : 1c : 3 : Elf : Bo : 1 : 1 : 1 : 1", "put its line ends back"],
])("notes and advice on %j fit the page", async (text, advice) => {
  const page = await playground();
  await editorOf(page).fill(text);
  await shows(page.locator(".desk"), advice);
  await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
  expect(await page.locator(".desk").textContent()).not.toMatch(/curl|lorecheck |`| --/);
});

test.each([
  ["Fix all", (page) => button(page, "Fix all").click()],
  [
    "Repair",
    (page) =>
      button(page, "Repair")
        .click()
        .then(() => button(page, "Apply these changes").click()),
  ],
])("%s keeps to the set's lorecheck.json, and changes only the file on show", async (_name, fix) => {
  const page = await playground();
  const settings = JSON.stringify({ rules: { "cave/uppercase-flag": "off" } });
  const files = { "a.txt": "\ufeffP : 1 : Larks\n", "b.txt": "\ufeffp : 1 : Owls\n", "lorecheck.json": settings };
  await openFile(page, "set.zip", zipOf(files));
  await shows(findings(page), "cave/byte-order-mark");
  await fix(page);
  await expect.poll(() => button(page, "Fix all").isDisabled()).toBe(true);
  expect(await downloadedSet(page)).toEqual({ ...files, "a.txt": "P : 1 : Larks\n" });
});

test("a panel is marked out of date while the check of an edit is held up or cancelled", async () => {
  const page = await playground("Cave whose jobs compete");
  await shows(panel(page), "Read the Map");
  await button(page, "Schedule").click();
  await expect.poll(() => button(page, "Save as SVG").isEnabled()).toBe(true);
  await holdRuns(page, "check", "Slow");
  await editorOf(page).fill("p : 1 : Slow\n");
  await shows(panel(page), "out of date");
  expect(await button(page, "Save as SVG").isDisabled()).toBe(true);
  await findings(page).getByRole("button", { name: "Cancel" }).click();
  await shows(findings(page), "cancelled");
  await shows(page.locator(".pane.stale"), "Read the Map");
  await page.evaluate("stopHolding()");
  await findings(page).getByRole("button", { name: "Try again" }).click();
  await shows(panel(page), "No job can be scheduled");
  expect(await panel(page).textContent()).not.toContain("out of date");
});

test("findings are marked out of date while a log is still being judged", async () => {
  const page = await playground("Cave with runs to judge");
  await shows(findings(page), "error");
  await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
  await holdRuns(page, "judge runs", "Slow");
  await editorOf(page).fill("Slow\n");
  await shows(findings(page), "out of date");
  await findings(page).getByRole("button", { name: "Cancel" }).click();
  await shows(findings(page).getByRole("alert"), "cancelled");
});
