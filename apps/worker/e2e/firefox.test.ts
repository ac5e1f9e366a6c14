// The main paths in a stock Firefox. Playwright drives only its own build, so this uses Puppeteer and WebDriver BiDi.

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer, { type Browser } from "puppeteer-core";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { folderWith } from "../../cli/test/command.js";
import { findBrowser } from "./find-browser.js";

/** The site is at a loopback address, so Firefox needs to look up no name, and can reach none of its own services. */
const NO_CALLING_HOME = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.auto": false,
  "app.normandy.enabled": false,
  "dom.push.connection.enabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};
const FINDINGS = '[aria-label="Findings"]';
const PANEL = '[aria-label="What the file does"]';

let browser: Browser;
let downloads: string;

beforeAll(async () => {
  downloads = mkdtempSync(join(tmpdir(), "lorecheck-"));
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    // Without this, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...NO_CALLING_HOME, "browser.download.folderList": 2, "browser.download.dir": downloads },
    timeout: 100_000,
  });
});

afterAll(async () => {
  await browser?.close();
  rmSync(downloads, { recursive: true });
});

/** Opens a page with storage of its own. The test fails if the page logs an error. */
async function open(path, width = 1280) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await page.setViewport({ width, height: 800 });
  await page.goto(inject("origin") + path);
  return page;
}

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const shows = (page, selector, text) => expect.poll(() => textOf(page, selector)).toContain(text);
const press = (page, name) => page.locator(`::-p-xpath(//button[.="${name}" or @aria-label="${name}"])`).click();
const sidewaysScroll = (page) =>
  page.$eval("html", ({ scrollWidth, clientWidth }) => Math.max(0, scrollWidth - clientWidth));

async function playground(example, width) {
  const page = await open("/playground/", width);
  await shows(page, FINDINGS, "1 error");
  if (example) await page.select('::-p-xpath(//label[span="Example"]/select)', example);
  return page;
}

async function typeOver(page, selector, text) {
  await page.locator(selector).click();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(text);
}

test("a typed cave is checked, fixed and coloured, and its link opens it again", async () => {
  const page = await playground();
  await typeOver(page, ".cm-content", "P : 1 : Larks");
  await press(page, "Fix all");
  await shows(page, ".cm-content", "p : 1 : Larks");
  await page.waitForSelector(".cm-content [class^=token-]");
  await press(page, "Share");
  await expect.poll(() => page.evaluate("location.hash")).not.toBe("");
  const other = await open(`/playground/${await page.evaluate("location.hash")}`);
  await shows(other, ".cm-content", "p : 1 : Larks");
});

test("an opened generator is rolled, and has odds, also after a reload", async () => {
  const page = await playground();
  const folder = folderWith({ "sky.txt": "SEED\r\n\tdrizzle\r\n\tdrizzle\r\n\tsleet\r\n" });
  await (await page.$("input[type=file]")).uploadFile(join(folder, "sky.txt"));
  await shows(page, PANEL, "Reroll");
  await press(page, "Odds");
  await shows(page, PANEL, "2/3drizzle");
  await shows(page, ".saved", "Saved in this browser");
  await page.reload();
  await shows(page, PANEL, "2/3drizzle");
});

test("a schedule is stepped through, and its chart is saved", async () => {
  const page = await playground("Cave whose jobs compete");
  await shows(page, PANEL, "Read the Map");
  await press(page, "Schedule");
  await press(page, "Step forward");
  await shows(page, ".clock", "8 of 14 s");
  await press(page, "Save as SVG");
  const path = join(downloads, "camp-schedule.svg");
  await expect.poll(() => existsSync(path) && readFileSync(path, "utf8")).toContain("Scout the Tunnel");
});

test("at 375 px, a game is replayed following the cursor", async () => {
  const page = await playground("Game to replay", 375);
  await shows(page, ".board", "After line 52");
  await page.locator(".cm-line::-p-text(0:02.500)").click();
  await shows(page, ".clock", "1 of 34");
  await typeOver(page, 'input[placeholder="last"]', "8");
  await shows(page, ".board", "After line 8");
  await page.locator(".latest").hover();
  await shows(page, ".readout", "settlement");
  expect(await sidewaysScroll(page)).toBe(0);
});

test("the manual's example is checked by the worker, and its search finds a pasted code", async () => {
  const page = await open("/");
  await typeOver(page, "live-example textarea", "p : 1 : Larks\np : 1 : Larks");
  await shows(page, ".result", 'already used by party "Larks"');
  await press(page, "Search");
  await page.locator("dialog input").fill("error[cave/impossible-job]");
  await page.waitForSelector('.pagefind-ui__result-link[href="/rules/cave/impossible-job/"]');
});

test("at 375 px, the manual's menu leads to a page that does not scroll sideways", async () => {
  const page = await open("/guides/start/", 375);
  await press(page, "Menu");
  await Promise.all([page.waitForNavigation(), page.locator('.sidebar a[href="/cave/scheduling/"]').click()]);
  await shows(page, "h1", "Scheduling");
  expect(await sidewaysScroll(page)).toBe(0);
});
