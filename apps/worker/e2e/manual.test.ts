import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open, origin, seriousAxeFindings } from "./browser.js";
import { htmlOf, PAGES } from "./manual-pages.js";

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

const FORMAT_PAGES = PAGES.filter(
  (path) => /^\/(cave|sanctum|board)\//.test(path) && htmlOf(path).includes("<live-example"),
);

test.each(FORMAT_PAGES)("each example of %s gives from the worker what it showed at first", async (path) => {
  const page = await open(path);
  for (const example of await page.locator("live-example").all()) {
    const shown = async () => (await example.locator(".result, .notes").allTextContents()).map((it) => it.trim());
    const before = await shown();
    await example.locator(".result").evaluate((result) => result.replaceChildren());
    await example.getByRole("button", { name: "Reset" }).click();
    await expect.poll(shown).toEqual(before);
  }
});

test("examples can be read with JavaScript off", async () => {
  const page = await open("/rules/sanctum/undefined-table/", { javaScriptEnabled: false });
  expect(await page.getByRole("textbox").first().inputValue()).toContain("<SKYE>");
  expect(await page.locator(".result").first().innerText()).toContain("did you mean SKY?");
});

test("with JavaScript off, the menu opens and leads to a page", async () => {
  const page = await open("/guides/start/", { javaScriptEnabled: false, viewport: { width: 375, height: 800 } });
  const link = page.locator(".sidebar").getByRole("link", { name: "Scheduling" });
  expect(await link.isVisible()).toBe(false);
  await page.locator("summary[aria-label=Menu]").click();
  await link.click();
  await page.waitForURL("**/cave/scheduling/");
});

test.each(["light", "dark"])(
  "with JavaScript off, a %s system gets the colours that it gets with it",
  async (colorScheme) => {
    const coloursWith = async (javaScriptEnabled) => {
      const page = await open("/cave/scheduling/", { colorScheme, javaScriptEnabled });
      const colours = [];
      for (const path of ["/cave/scheduling/", "/guides/start/"]) {
        await page.goto(origin + path);
        colours.push(
          await page.evaluate(() =>
            [...document.querySelectorAll("body, header, h1, pre, pre span, .outcome, .result *")].map((element) => {
              const { color, backgroundColor, fill } = getComputedStyle(element);
              return `${color} ${backgroundColor} ${fill}`;
            }),
          ),
        );
      }
      return colours;
    };
    expect(await coloursWith(false)).toEqual(await coloursWith(true));
  },
);

test.each([
  ["deadlock", "/cave/scheduling/"],
  ["<COMMA>", "/sanctum/vocabulary/"],
  ["error[cave/impossible-job]", "/rules/cave/impossible-job/"],
  ['error[cave/impossible-job]: job "Dig" needs 2 Wands', "/rules/cave/impossible-job/"],
])("a search for %s finds %s", async (term, path) => {
  const page = await open("/guides/start/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("dialog input").fill(term);
  await page.locator(`.pagefind-ui__result-link[href="${path}"]`).first().waitFor();
});

test("at 375 px, no table breaks a line inside a word or a number", async () => {
  const page = await open("/", { viewport: { width: 375, height: 800 } });
  for (const path of PAGES.filter((it) => htmlOf(it).includes("<table"))) {
    await page.goto(origin + path);
    const broken = await page.evaluate(() =>
      [...document.querySelectorAll("td, th, td *, th *")]
        .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
        .flatMap((node) =>
          [...node.data.matchAll(/\+?\w+(?:[,.]\d+)*/g)].filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return range.getClientRects().length > 1;
          }),
        )
        .map(String),
    );
    expect(broken, path).toEqual([]);
  }
});

test("no link is broken", async () => {
  const links = new Set(
    PAGES.flatMap((path) =>
      [...htmlOf(path).matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, link]) =>
        new URL(link, origin + path).href.replace(/#v2\..*|#_top/, ""),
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
