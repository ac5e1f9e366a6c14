import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { open, origin, seriousAxeFindings } from "./browser.js";

const SITE = fileURLToPath(new URL("../../docs/dist", import.meta.url));
const PAGES = readdirSync(SITE, { recursive: true })
  .filter((name) => name.endsWith("index.html"))
  .map((name) => `/${name.replace("index.html", "")}`);
const KINDS_OF_PAGE = [
  "/",
  "/cave/records/",
  "/cave/scheduling/",
  "/board/parts/",
  "/rules/",
  "/rules/cave/impossible-job/",
  "/reference/api/",
  "/reference/cli/",
  "/reference/limits/",
];

test("editing an example gets a new result from the worker, and the editor is not loaded", async () => {
  const page = await open("/");
  await page.getByRole("textbox").fill("p : 1 : <img src=x>\np : 1 : Larks\n");
  await expect.poll(() => page.locator(".result").innerText()).toContain('already used by party "<img src=x>"');
  expect(
    await page.evaluate(() =>
      performance.getEntriesByType("resource").filter(({ name }) => /playground.*\.js/.test(name)),
    ),
  ).toEqual([]);
  await page.getByRole("link", { name: "Open in the playground" }).click();
  await expect.poll(() => page.locator(".cm-content").innerText()).toContain("Larks");
});

test("every example of the manual gives from the worker what it showed at first", async () => {
  for (const path of PAGES.filter((it) => /^\/(cave|sanctum|board)\//.test(it))) {
    const page = await open(path);
    for (const example of await page.locator("live-example").all()) {
      const before = await example.locator(".result").textContent();
      await example.locator(".result").evaluate((result) => result.replaceChildren());
      await example.getByRole("button", { name: "Reset" }).click();
      await expect.poll(async () => (await example.locator(".result").textContent()).trim()).toBe(before.trim());
    }
  }
});

test("examples can be read with JavaScript off", async () => {
  const page = await open("/rules/sanctum/undefined-table/", { javaScriptEnabled: false });
  expect(await page.getByRole("textbox").first().inputValue()).toContain("<SKYE>");
  expect(await page.locator(".result").first().innerText()).toContain("did you mean SKY?");
});

test("search finds a page", async () => {
  const page = await open("/guides/start/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("dialog input").fill("deadlock");
  await expect.poll(() => page.locator(".pagefind-ui__result-link").allInnerTexts()).toContain("Scheduling");
});

test("no link is broken", async () => {
  const links = new Set(
    PAGES.flatMap((path) =>
      [...readFileSync(`${SITE}${path}index.html`, "utf8").matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, link]) =>
        new URL(link, origin + path).href.replace(/#v1\..*|#_top/, ""),
      ),
    ),
  );
  const bodies = new Map();
  expect(links.size).toBeGreaterThan(PAGES.length);
  for (const link of links) {
    const { origin: host, pathname, hash } = new URL(link);
    expect(host, link).toBe(origin);
    if (!bodies.has(pathname)) {
      const response = await fetch(origin + pathname, { redirect: "manual" });
      expect(response.status, link).toBe(200);
      bodies.set(pathname, await response.text());
    }
    if (hash) expect(bodies.get(pathname).includes(`id="${hash.slice(1)}"`), link).toBe(true);
  }
});

test.each([
  ["light", 1280],
  ["dark", 375],
])("in %s at %i px, no page has a serious axe finding or scrolls sideways", async (colorScheme, width) => {
  for (const path of KINDS_OF_PAGE) {
    const page = await open(path, { colorScheme, viewport: { width, height: 800 } });
    expect(await seriousAxeFindings(page), path).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(width);
  }
});

test("the site, reports and pictures carry a content security policy and nosniff", async () => {
  const post = (path) => fetch(origin + path, { method: "POST", body: "1084|g,3,LH,[3,771,5,5\n" });
  for (const { headers, url } of [
    await fetch(origin),
    await fetch(`${origin}/no-such-page/`),
    await post("/?output=html"),
    await post("/v1/board/draw"),
  ]) {
    expect(headers.get("Content-Security-Policy"), url).toContain("default-src");
    expect(headers.get("X-Content-Type-Options"), url).toBe("nosniff");
  }
});

test("an HTML report stands alone, and has no serious axe finding", async () => {
  const body = readFileSync(new URL("../../../examples/cave/muddle.txt", import.meta.url));
  const page = await open("about:blank");
  await page.setContent(await (await fetch(`${origin}/?output=html`, { method: "POST", body })).text());
  expect(await page.locator("svg.gantt").count()).toBe(1);
  expect(await seriousAxeFindings(page)).toEqual([]);
});
