import { execFileSync } from "node:child_process";
import { caveSample } from "@lorecheck/core";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { seriousAxeFindings } from "./browser.js";
import {
  button,
  downloaded,
  editorOf,
  findings,
  holdRuns,
  landingOf,
  openFile,
  PERMISSIONS,
  panel,
  playground,
  shows,
  textOf,
} from "./playground-page.js";

test("findings are underlined, lead to their place, and are fixed with a click", async () => {
  const page = await playground();
  await shows(page.locator(".cm-lintRange-error"), "Wands");
  await button(page, /needs 3 Wands/)
    .first()
    .click();
  await expect.poll(() => landingOf(page)).toBe("Wands : 3");
  await button(page, 'Fix: write "c"').click();
  await shows(findings(page), "1 error, 1 warning");
  await button(page, "Fix all").click();
  await expect.poll(() => textOf(page)).toMatch(/c : 22 : Dwarf.*Keep Watch : 22 : 4\n/s);
});

test("the cave's tree can be searched and sorted, and leads to its records", async () => {
  const page = await playground("Cave whose jobs compete");
  await shows(panel(page), "Read the Map");
  await button(page, "Tree").click();
  await page.getByRole("combobox", { name: "Sort creatures" }).selectOption("age");
  await expect.poll(() => panel(page).textContent()).toMatch(/Isolde.*Borrin.*Wren/);
  await page.getByRole("searchbox", { name: "Search" }).fill("faithful");
  await expect
    .poll(() => panel(page).locator(".node b").allTextContents())
    .toEqual(["Night Owls", "Troll Mudge", "Rope Old Faithful"]);
  await button(page, /^Rope Old Faithful/).click();
  await expect.poll(() => landingOf(page)).toBe("a : 45 : Rope  : 24 : Old Faithful");
});

test("a bar of the schedule leads to its job", async () => {
  const page = await playground("Cave whose jobs compete");
  await button(page, "Schedule").click();
  await page.locator(".gantt [data-line]").first().click();
  await expect.poll(() => landingOf(page)).toContain("Light the Beacon");
});

test("a Sanctum set has entries, categories, seeds, odds, and a trace that leads to another file", async () => {
  const page = await playground("Sanctum set");
  await page.getByRole("combobox", { name: "Category" }).selectOption("SPOOKY");
  await page.getByRole("textbox", { name: "Seed" }).fill("7");
  await expect
    .poll(async () =>
      (await panel(page).locator("[aria-busy=false] summary").allTextContents()).filter((it) => it.includes("Ghoul")),
    )
    .toHaveLength(8);
  await panel(page).locator("summary").first().click();
  await button(page, /^mask 2 Ghoul/)
    .first()
    .click();
  await expect.poll(() => landingOf(page)).toBe("Ghoul,2:spooky");
  await button(page, "Reroll").click();
  expect(await page.getByRole("textbox", { name: "Seed" }).inputValue()).not.toBe("7");
  await page.getByRole("combobox", { name: "Entry" }).selectOption({ label: "Just the hour (menu.txt)" });
  await button(page, "Odds").click();
  await shows(panel(page), "2/3dusk");
});

test("pointing at a hex marks its numbers, and coordinates can be switched on", async () => {
  const page = await playground("Sea board");
  await page.locator(".hex").nth(1).hover();
  await expect.poll(() => page.locator(".spotlight").allTextContents()).toEqual(["773", "4", "9"]);
  await page.locator(".hex").first().focus();
  await page.keyboard.press("Enter");
  await expect.poll(() => landingOf(page)).toBe("771");
  await page.getByRole("combobox", { name: "Coordinates" }).selectOption("node");
  await shows(panel(page), "Node, in hexadecimal");
});

test("files and zips open, keep their line ends, and can be read in another encoding", async () => {
  const page = await playground();
  await openFile(page, "café.txt", Buffer.from("P : 1 : Café\r\n", "latin1"));
  await shows(findings(page), "text/undecodable");
  await page.getByRole("combobox", { name: "Read as" }).selectOption("windows-1252");
  await button(page, 'Fix: write "p"').click();
  await shows(findings(page), "No problems");
  expect(await downloaded(page)).toBe("p : 1 : Café\r\n");

  const zip = zipSync({ "set/sky.txt": strToU8("SEED\n\t<FOG>\n"), "set/zz.md": strToU8("Hello") });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "set.zip"));
      return transfer;
    },
    [...zip],
  );
  await editorOf(page).dispatchEvent("drop", { dataTransfer });
  await shows(findings(page), "there is no table FOG");
  await shows(findings(page), "Skipped: zz.md (it is not game data)");
  await page.getByRole("combobox", { name: "Example" }).selectOption("Sea board");
  await button(page, "Undo").click();
  await expect.poll(() => textOf(page)).toBe("SEED\n\t<FOG>\n");
});

test("files of which none is game data are not called free of problems", async () => {
  const page = await playground();
  await openFile(page, "docs.zip", zipSync({ "a.md": strToU8("Hello"), "b.md": strToU8("Goodbye") }));
  await shows(findings(page), "No file was checked");
  expect(await findings(page).textContent()).not.toContain("No problems");
});

test("a finding leads to its text even when lines were added since the check", async () => {
  const page = await playground();
  await holdRuns(page, "check", "");
  await editorOf(page).press("Control+Home");
  await page.keyboard.type("\n\n\n");
  await button(page, /needs 3 Wands/)
    .first()
    .click();
  await expect.poll(() => landingOf(page)).toBe("Wands : 3");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  expect(await textOf(page)).not.toContain("\t");
});

test("a file's own bytes are what is checked", async () => {
  const page = await playground();
  await openFile(page, "wide.txt", Buffer.from("\ufeffp : 1 : A\n", "utf16le"));
  await shows(findings(page), "saved as UTF-16");
});

test("the curl command that is copied gives the report, whatever the file holds", async () => {
  const page = await playground(undefined, PERMISSIONS);
  await editorOf(page).fill("p : 1 : $(echo x) '`\nEND\np : 1 : B\n");
  await button(page, "Copy as curl").click();
  await shows(page.locator(".notice"), "Command copied");
  const output = execFileSync("sh", ["-c", await page.evaluate(() => navigator.clipboard.readText())], {
    encoding: "utf8",
    stdio: "pipe",
  });
  expect(output).toContain('already used by party "$(echo x) \'`" on line 1');
});

test("markup in a name stays text in every panel", async () => {
  const page = await playground();
  const name = "<img src=x onerror=alert(1)>";
  await editorOf(page).fill(`p : 1 : ${name}\nc : 2 : Elf : ${name} : 1 : 1 : 1 : 1\nj : 3 : ${name} : 2 : 4\n`);
  for (const view of ["Jobs", "Tree", "Schedule"]) {
    await button(page, view).click();
    await shows(view === "Schedule" ? page.locator(".gantt") : panel(page), name);
  }
  await editorOf(page).fill(`1084|${name},3,LH,[3,771,5,5\n`);
  await shows(page.locator(".board"), name);
  expect(await page.locator("#playground img").count()).toBe(0);
});

test("a 1 MB file can be typed in, and only what is in view is drawn", async () => {
  const page = await playground();
  await openFile(page, "large.txt", caveSample({ parties: 260 }));
  await shows(findings(page), "No problems");
  await editorOf(page).click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("a note that is typed quickly ");
  await shows(findings(page), "cave/prose-line");
  await button(page, "Schedule").click();
  await shows(panel(page), "free");
  expect(await page.locator("#playground *").count()).toBeLessThan(3000);
});

test("the keyboard types a tab in the editor, and can leave it", async () => {
  const page = await playground();
  await editorOf(page).fill("SEED\n");
  for (const key of ["Tab", "x", "Escape", "Tab"]) await page.keyboard.press(key);
  expect(await textOf(page)).toBe("SEED\n\tx");
  expect(await editorOf(page).evaluate((editor) => editor === document.activeElement)).toBe(false);
});

test.each([
  ["light", 1400],
  ["dark", 375],
])("in %s at %i px, no panel has a serious axe finding or scrolls the page sideways", async (colorScheme, width) => {
  const page = await playground(undefined, { colorScheme, viewport: { width, height: 900 } });
  const views = {
    "Cave with mistakes to fix": ["Jobs", "Tree", "Schedule"],
    "Sanctum set": ["Results", "Odds"],
    "Sea board": ["Picture", "In words"],
  };
  for (const [example, names] of Object.entries(views)) {
    await page.getByRole("combobox", { name: "Example" }).selectOption(example);
    for (const name of names) {
      await button(page, name).click();
      await panel(page).locator("[aria-busy=false]").last().waitFor();
      await expect.poll(() => page.locator("[aria-busy=true]").count()).toBe(0);
      expect(await seriousAxeFindings(page), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    }
  }
});
