import { expect, test } from "vitest";
import { open, origin } from "./browser.js";
import { htmlOf, PAGES } from "./manual-pages.js";

const FAILED_REQUEST = /Failed to load resource/;
const PROXY_PAGE = { contentType: "text/html", body: "<!doctype html><h1>Gateway</h1>" };
const TWO_LARKS = "p : 1 : Larks\np : 1 : Larks\n";

/** Edits the front page's example while `answer` stands in for the worker, and waits for the request. */
async function editWith(answer) {
  const page = await open("/", { allowed: FAILED_REQUEST });
  await page.clock.install();
  await page.route("**/v1/**", answer);
  const before = await page.locator(".result").textContent();
  await Promise.all([page.waitForRequest("**/v1/**"), page.getByRole("textbox").fill(TWO_LARKS)]);
  return { page, before };
}

async function expectOutOfDate({ page, before }, reason) {
  await expect.poll(() => page.getByRole("status").textContent()).toBe(reason);
  expect(await page.getByText("Out of date").isVisible()).toBe(true);
  expect(await page.locator(".result").textContent()).toBe(before);
}

async function expectRetryToWork({ page }) {
  await page.route("**/v1/**", (route) => route.continue());
  await page.getByRole("button", { name: "Try again" }).click();
  await expect.poll(() => page.locator(".result").textContent()).toContain('already used by party "Larks"');
  expect(await page.getByText("Out of date").isVisible()).toBe(false);
  expect(await page.getByRole("status").textContent()).toBe("");
}

test("while the server hangs, the result is marked; then it times out, and can be tried again", async () => {
  const edit = await editWith(() => {});
  expect(await edit.page.getByText("Out of date").isVisible()).toBe(true);
  await edit.page.clock.fastForward(15_000);
  await expectOutOfDate(edit, "The checker did not answer in 15 seconds.");
  await expectRetryToWork(edit);
});

test.each([
  ["refuses the connection", (route) => route.abort("connectionrefused"), "The checker cannot be reached."],
  [
    "rate-limits",
    (route) => route.fulfill({ status: 429, ...PROXY_PAGE }),
    "The checker has had too many requests. Wait a minute.",
  ],
  ...[200, 400, 403, 502].map((status) => [
    `sends a web page with status ${status}`,
    (route) => route.fulfill({ status, ...PROXY_PAGE }),
    "The checker cannot be reached.",
  ]),
])("when the server %s, the example says so, and can be tried again", async (_, answer, reason) => {
  const edit = await editWith(answer);
  await expectOutOfDate(edit, reason);
  await expectRetryToWork(edit);
});

test("a refused file gets the server's reason, and no offer to try again", async () => {
  const edit = await editWith((route) =>
    route.fulfill({ status: 413, contentType: "text/plain", body: "Too long.\n" }),
  );
  await expectOutOfDate(edit, "Too long.");
  expect(await edit.page.getByRole("button", { name: "Try again" }).isVisible()).toBe(false);
});

test("the server's notes are shown, and go when their cause does", async () => {
  const page = await open("/cave/scheduling/");
  const example = page.locator('live-example[data-run="cave schedule"]').first();
  const editor = example.getByRole("textbox");
  await editor.fill(`${await editor.inputValue()}\nc : 99 : Elf\n`);
  await expect.poll(() => example.locator(".notes").textContent()).toContain("1 broken line was left out");
  await example.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => example.locator(".notes").textContent()).toBe("");
});

test.each(["space-indent", "uneven-indent"])("the example of sanctum/%s can be fixed by typing", async (rule) => {
  const page = await open(`/rules/sanctum/${rule}/`);
  const example = page.locator("live-example").first();
  const editor = example.getByRole("textbox");
  await editor.fill("SEED\nrain\nfog");
  await editor.press("Home");
  await example.getByRole("button", { name: "Insert a tab" }).click();
  for (const key of ["ArrowUp", "Home", "Tab", "Tab"]) await page.keyboard.press(key);
  expect(await editor.inputValue()).toBe("SEED\n\train\n\tfog");
  await expect.poll(() => example.locator(".result").textContent()).toContain("No problems found");
  // The second Tab has left the editor, and passing through it again types nothing.
  for (const key of ["Shift+Tab", "Shift+Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  expect(await editor.inputValue()).toBe("SEED\n\train\n\tfog");
  expect(await example.locator(".result:focus").count()).toBe(1);
});

test("at 1280 px, no example hides anything to the right but the rest of a quoted line", async () => {
  const page = await open("/", { javaScriptEnabled: false, viewport: { width: 1280, height: 800 } });
  const isRule = (url) => url.includes("/rules/");
  const hidden = [];
  for (const path of PAGES.filter((it) => htmlOf(it).includes("<live-example"))) {
    // The rules' many pages have one layout, so it is quicker to swap the content than to load each.
    if (isRule(path) && isRule(page.url())) {
      await page.evaluate((html) => {
        const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
        document.querySelector("main").replaceWith(main);
      }, htmlOf(path));
    } else await page.goto(origin + path);
    const texts = await page.evaluate(() =>
      // A board with coordinates scrolls, so that its labels keep their size.
      [...document.querySelectorAll("live-example textarea, .result > span, .result:has(> svg:not(.labelled))")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        // Of an underline, the start must show.
        .filter((element) => {
          const shownColumns = (element.textContent.length * element.clientWidth) / element.scrollWidth;
          return !element.matches(".source") || element.textContent.indexOf("^") > shownColumns;
        })
        .map((element) => element.textContent.slice(0, 60)),
    );
    hidden.push(...texts.map((text) => `${path}: ${text}`));
  }
  expect(hidden).toEqual([]);
});
