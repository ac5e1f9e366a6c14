import { expect, test } from "vitest";
import {
  button,
  downloaded,
  editorOf,
  landingOf,
  openFile,
  panel,
  playground,
  selectionOf,
  textOf,
} from "./playground-page.js";

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

test("in a Sanctum file tabs are drawn, and Enter and indenting add no content", async () => {
  const page = await playground();
  const rows = "SEED\n\t thin fog";
  await editorOf(page).fill(rows);
  await expect.poll(() => page.locator(".cm-highlightTab").count()).toBe(1);
  for (const [keys, text] of [
    [["Enter"], `${rows}\n`],
    [["Enter", "Tab", "Enter"], `${rows}\n\n`],
    [[...Array(4).fill("ArrowLeft"), "Enter"], "SEED\n\t thin\n\tfog"],
    [[...Array(9).fill("ArrowLeft"), "Enter"], "SEED\n\n\t thin fog"],
    [["Enter", "Enter", "Control+a", "Tab"], "\tSEED\n\t\t thin fog\n\n"],
    [["Shift+Tab"], "SEED\n thin fog"],
  ]) {
    await editorOf(page).fill(rows);
    for (const key of keys) await page.keyboard.press(key);
    expect(await textOf(page), keys.join()).toBe(text);
  }
});

test("the second click of a double click on Fix does not apply the next fix", async () => {
  const page = await playground();
  await editorOf(page).fill("P : 1 : Larks\nC : 2 : Elf : Bo : 1 : 1 : 1 : 1\nj : 3 : Hum : 2.0 : 4\n");
  await button(page, 'Fix: write "p"').click();
  await button(page, 'Fix: write "p"').waitFor({ state: "detached" });
  const fixes = page.getByRole("button", { name: /^Fix: /, disabled: false });
  const once = await textOf(page);
  await fixes.first().dispatchEvent("click", { detail: 2 });
  expect(await textOf(page)).toBe(once);
});

test("a no-break space is underlined, and its fix, however many edits it has, changes nothing else", async () => {
  const page = await playground();
  const parties = Array.from({ length: 3000 }, (_, at) => `p :\u00a0${at + 2} : Band ${at}\n`).join("");
  await openFile(page, "bands.txt", `P : 1 : Larks\n${parties}`);
  await page.locator(".cm-lintRange-warning .cm-specialChar").waitFor();
  await button(page, /^Fix: replace those/).click();
  await expect.poll(() => page.locator(".cm-specialChar").count()).toBe(0);
  expect(await downloaded(page)).toBe(`P : 1 : Larks\n${parties.replaceAll("\u00a0", " ")}`);
});

test("on a phone, a jump shows its line below the header, and selects nothing", async () => {
  const page = await playground("Cave whose jobs compete", PHONE);
  await button(page, "Tree").tap();
  await panel(page).locator(".jump", { hasText: "Night Owls" }).first().tap();
  await expect.poll(() => landingOf(page)).toContain("Night Owls");
  const isInSight = (mark) => {
    const { left, top, height } = mark.getBoundingClientRect();
    return mark.contains(document.elementFromPoint(left + 2, top + height / 2));
  };
  await expect.poll(() => page.locator(".landing").first().evaluate(isInSight)).toBe(true);
  expect(await selectionOf(page)).toBe("");
  await page.keyboard.press("Enter");
  expect(await textOf(page)).toContain("Night Owls");
});
