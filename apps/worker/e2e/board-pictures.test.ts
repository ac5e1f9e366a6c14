import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open, seriousAxeFindings } from "./browser.js";
import { landingOf, openFile, panel, playground, shows } from "./playground-page.js";

const HARBOUR = readFileSync(new URL("../../../examples/board/harbour.soclog", import.meta.url));
const LEGIBLE = 11;

async function expectLegibleLabels(page, width) {
  const sizes = await page.locator('.board [class$="-label"] text').evaluateAll((texts) =>
    texts.map((text) => {
      const { a, b } = text.getScreenCTM();
      return Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    }),
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(LEGIBLE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
}

test.each([1280, 375])("at %i px, the manual's coordinates can be read", async (width) => {
  for (const path of ["/board/coordinates/", "/board/pictures/"]) {
    await expectLegibleLabels(await open(path, { viewport: { width, height: 800 } }), width);
  }
});

test.each([1280, 375])("at %i px, the playground draws a game after a line, with coordinates", async (width) => {
  const page = await playground(undefined, { viewport: { width, height: 800 } });
  await openFile(page, "harbour.soclog", HARBOUR);
  await shows(panel(page), "After line 52");
  await page.getByRole("textbox", { name: "After line" }).fill("8");
  await shows(panel(page), "After line 8");
  await page.getByRole("combobox", { name: "Coordinates" }).selectOption("all");
  await shows(panel(page), "Edge, in hexadecimal");
  await expectLegibleLabels(page, width);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await page.locator(".settlement").click();
  expect(await landingOf(page)).toBe("404");
});
